#include "sim/ai/actions.h"

static Decision decide_simple(const Situation *situation) {
    if (situation->cue == CUE_OUT_OF_REACH)
        return situation->sees_other ? (Decision){CHASE, "its target is in sight"}
                                     : (Decision){DROP_TARGET, "lost sight of its target"};
    if (situation->cue == CUE_STRUCK && !situation->has_target && !situation->sees_other)
        return (Decision){WALK_TO_OTHER, "struck from beyond its sight"};
    if (situation->cue == CUE_STRUCK && situation->has_target)
        return (Decision){CARRY_ON, "one fight at a time"};
    return (Decision){.response = CARRY_ON};
}

static Decision decide_alertness(const Situation *situation) {
    if (situation->cue == CUE_STRUCK && situation->struck_by_two)
        return (Decision){FLEE_FROM_OTHER, "struck by two"};
    if (situation->cue == CUE_STRUCK && !situation->has_target)
        return (Decision){TURN_ON_OTHER, "turned on its attacker"};
    return decide_simple(situation);
}

static Decision decide_persistent(const Situation *situation) {
    if (situation->cue == CUE_OUT_OF_REACH) return (Decision){CHASE, "never gives up"};
    if (situation->cue == CUE_STRUCK && situation->has_target)
        return (Decision){CARRY_ON, "sworn to another's death"};
    return decide_simple(situation);
}

static Decision decide_cowardice(const Situation *situation) {
    if (situation->cue == CUE_HUNTED) return (Decision){FLEE_FROM_OTHER, "taken as a target"};
    if (situation->cue != CUE_OUT_OF_REACH)
        return (Decision){FLEE_FROM_OTHER, "its hunter closed in"};
    return situation->sees_other ? (Decision){.response = CARRY_ON} : decide_simple(situation);
}

const Action ACTIONS[ACTION_COUNT] = {
#define ACTION(name, function, flags, behaves) {#name, function, flags, behaves},
#include "sim/ai/actions.def"
#undef ACTION
};
