#include "sim/ai/deeds.h"

#include "sim/ai/reactions.h"
#include "sim/ai/senses.h"
#include "sim/combat/skill_effects.h"
#include "sim/combat/skills.h"

#include <float.h>

enum {
    GLANCE_TICKS = TICKS_A_SECOND / 3, // between looks at its skills, when none was of use
    COMMIT_TICKS = TICKS_A_SECOND,     // it keeps to a plain blow that its rules chose
};

Facts deeds_facts(const World *world, RoleId self, RulesField rules) {
    const RoleDef *def = role_def(world, self);
    RoleId target = world->pulses[self].target;
    Facts facts = {
        .hp = (float)world->vitals[self].hp,
        .health = role_health(world, self),
        .qi = (float)role_qi(world, self),
        .distance = FLT_MAX,
        .target_health = 1,
        .strength = 1,
        .statuses = world->pulses[self].statuses,
    };
    if (target != NOBODY) {
        facts.distance = vec_distance(role_at(world, self), role_at(world, target));
        facts.target_health = role_health(world, target);
        facts.strength = (float)((senses_strength(world, self) + 1e-9) /
                                 (senses_strength(world, target) + 1e-9));
        facts.target_statuses = world->pulses[target].statuses;
    }
    if (rules_count_heads(rules)) {
        Census census = senses_census(world, self);
        facts.friends = (float)census.friends;
        facts.foes = (float)census.foes;
    }
    for (int32_t i = 0; i < def->skills.count; i++)
        if (skills_is_ready(world, self, def->skills.items[i]))
            facts.ready[facts.ready_count++] = def->skills.items[i];
    return facts;
}

// The most wounded of those in range that the skill would do some good.
static RoleId ally_in_need(const World *world, RoleId self, const SkillDef *skill) {
    RoleId best = NOBODY;
    float least =
        skill->effects.items[0].kind == EFFECT_heal ? role_def(world, self)->aid_below : 1;
    CrowdScan scan;
    senses_scan(&scan, world, self, skill->range);
    for (const Body *body; (body = crowd_next(&scan));) {
        float health = role_health(world, body->id);
        if (((body->faction != world->bodies[self].faction) | (health > least)) ||
            (health == least && best != NOBODY && body->id > best) ||
            !role_is_in_play(world, body->id) ||
            !skill_effects_are_worthwhile(world, self, body->id, skill) ||
            !senses_reach(world, self, body->id, skill->range))
            continue;
        best = body->id;
        least = health;
    }
    return best;
}

// NOBODY if the skill is not ready, can't reach or would be wasted.
static RoleId recipient_of(const World *world, RoleId self, int32_t number) {
    if (!skills_is_ready(world, self, number)) return NOBODY;
    const SkillDef *skill = skill_def(world, number);
    if (skill->aim == AIM_ALLY) return ally_in_need(world, self, skill);
    RoleId other = skill->aim == AIM_SELF ? self : world->pulses[self].target;
    bool usable = other != NOBODY && senses_reach(world, self, other, skill->range) &&
                  skill_effects_are_worthwhile(world, self, other, skill);
    return usable ? other : NOBODY;
}

typedef struct {
    const World *world;
    RoleId self;
} Chooser;

static bool can_do(const void *context, int32_t deed) {
    const Chooser *chooser = context;
    const World *world = chooser->world;
    if (deed >= 0) return recipient_of(world, chooser->self, deed) != NOBODY;
    return world->pulses[chooser->self].target != NOBODY &&
           (deed == DEED_ATTACK || world->tick >= world->minds[chooser->self].stand_until);
}

static int32_t choose(const World *world, RoleId self) {
    const RoleDef *def = role_def(world, self);
    Weight evenly[MOST_SKILLS];
    Weights weights = {evenly, 0};
    if (def->rules.count > 0) {
        Facts facts = deeds_facts(world, self, def->rules);
        const RuleDef *rule = rules_match(def->rules, &facts);
        if (rule) weights = rule->choose;
    } else {
        for (; weights.count < def->skills.count; weights.count++)
            evenly[weights.count] =
                (Weight){.choice = def->skills.items[weights.count], .weight = 1};
    }
    Random random = world_random(world, self, DRAW_DEED);
    return weights_draw(weights, &random, can_do, &(Chooser){world, self});
}

bool deeds_try(World *world, RoleId self) {
    const RoleDef *def = role_def(world, self);
    Mind *mind = &world->minds[self];
    if ((def->skills.count == 0 && def->rules.count == 0) || self == world->leader ||
        world->tick < world->swings[self].ready || world->tick < mind->may_choose)
        return false;
    int32_t deed = choose(world, self);
    if (deed == DEED_FLEE) {
        reactions_flee(world, self, world->pulses[self].target, "its rules chose to");
    } else if (deed >= 0) {
        RoleId recipient = recipient_of(world, self, deed);
        skills_begin(world, self, deed, recipient, role_at(world, recipient));
    } else {
        mind->may_choose = world->tick + (deed == DEED_ATTACK ? COMMIT_TICKS : GLANCE_TICKS);
    }
    return deed >= 0 || deed == DEED_FLEE;
}
