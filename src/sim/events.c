#include "sim/events.h"

const EventNames EVENTS[TRACED_EVENTS] = {
    [EVENT_TACTIC] = {"tactic", NULL, "count"},  [EVENT_TARGET] = {"target", "target", NULL},
    [EVENT_HIT] = {"hit", "target", "damage"},   [EVENT_SEARCH] = {"search", "toward", NULL},
    [EVENT_SCORN] = {"scorn", "of", NULL},       [EVENT_FLEE] = {"flee", "from", NULL},
    [EVENT_CORNERED] = {"cornered", "by", NULL}, [EVENT_CALL] = {"call", "target", "answered"},
    [EVENT_HEAL] = {"heal", "target", "amount"}, [EVENT_ENRAGE] = {"enrage", "target", NULL},
    [EVENT_RETURN] = {"return", NULL, NULL},     [EVENT_MOVEMENT] = {"movement", NULL, NULL},
    [EVENT_CAST] = {"cast", "target", NULL},     [EVENT_DEATH] = {"death", "by", NULL},
    [EVENT_GOAL] = {"goal", NULL, "number"},     [EVENT_TRIGGER] = {"trigger", NULL, NULL},
    [EVENT_DOOR] = {"door", NULL, "open"},
};

const char *const STATUS_NAMES[STATUS_COUNT] = {"stunned", "poisoned", "buffed",    "enraged",
                                                "taunted", "feigning", "meditating"};
