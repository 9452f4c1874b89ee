// Weighted choice: the first rule whose conditions hold gives the weights to choose by. Real-time
// skills, the `pattern` movement and the duel all choose through this.
#pragma once

#include "base/random.h"
#include "sim/defs.h"

// What a rule can ask about the one who chooses. sim/fields/rule.def gives their meanings.
typedef struct {
    float hp, health, qi, distance, target_health, strength, friends, foes;
    uint32_t statuses, target_statuses; // one bit for each Status
    int32_t ready[MOST_SKILLS];         // the skills that it could use now
    int32_t ready_count;
} Facts;

// NULL if none holds.
const RuleDef *rules_match(RulesField rules, const Facts *facts);

// Whether any of them counts friends or foes, which is costly.
bool rules_count_heads(RulesField rules);

// Says whether a choice can be made now.
typedef bool ChoiceFilter(const void *context, int32_t choice);

// One of the choices that the filter allows, by weight; NONE if it allows none. It may be NULL.
int32_t weights_draw(Weights weights, Random *random, ChoiceFilter *allows, const void *context);
