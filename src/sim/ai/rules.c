#include "sim/ai/rules.h"

static bool in_range(const RangeField *range, float value) {
    return !is_given(range->head.place) ||
           (value > range->over && min_f(value, 1e9f) <= range->up_to);
}

static bool has_status(uint32_t statuses, int32_t status) {
    return status == NONE || statuses >> status & 1;
}

static bool is_ready(const Facts *facts, int32_t skill) {
    for (int32_t i = 0; i < facts->ready_count; i++)
        if (facts->ready[i] == skill) return true;
    return skill == NONE;
}

const RuleDef *rules_match(RulesField rules, const Facts *facts) {
    for (int32_t i = 0; i < rules.count; i++) {
        const RuleDef *rule = &rules.items[i];
        if (in_range(&rule->hp, facts->hp) && in_range(&rule->health, facts->health) &&
            in_range(&rule->qi, facts->qi) && in_range(&rule->distance, facts->distance) &&
            in_range(&rule->target_health, facts->target_health) &&
            in_range(&rule->strength, facts->strength) &&
            in_range(&rule->friends, facts->friends) && in_range(&rule->foes, facts->foes) &&
            has_status(facts->statuses, rule->status) &&
            has_status(facts->target_statuses, rule->target_status) && is_ready(facts, rule->ready))
            return rule;
    }
    return NULL;
}

bool rules_count_heads(RulesField rules) {
    for (int32_t i = 0; i < rules.count; i++)
        if (is_given(rules.items[i].friends.head.place) || is_given(rules.items[i].foes.head.place))
            return true;
    return false;
}

// Each choice takes the place of the last by its share of the weight so far, so one pass is enough.
int32_t weights_draw(Weights weights, Random *random, ChoiceFilter *allows, const void *context) {
    int32_t chosen = NONE;
    float total = 0;
    for (int32_t i = 0; i < weights.count; i++) {
        Weight item = weights.items[i];
        if (item.weight <= 0 || (allows && !allows(context, item.choice))) continue;
        total += item.weight;
        if (random_between(random, 0, total) <= item.weight) chosen = item.choice;
    }
    return chosen;
}
