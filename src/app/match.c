#include "app/match.h"

#include "app/report.h"

#include <errno.h>
#include <string.h>

static bool fail_trace(const Match *match, Faults *faults) {
    return faults_error(faults, (Place){0}, "can't write \"%s\": %s", match->trace_path,
                        strerror(errno));
}

static World *new_world(const Match *match, Faults *faults) {
    const Content *content = &match->content;
    return world_new(&content->defs, content->scenario, &content->obstacles, match->seed, faults);
}

bool match_load(Match *match, const ModList *mods, const char *scenario, Faults *faults) {
    bool loaded = content_load(&match->content, mod_list_request(mods, scenario), faults);
    match->world = loaded ? new_world(match, faults) : NULL;
    return match->world != NULL;
}

bool match_open_with(Match *match, ModList *mods, const char *scenario, uint64_t seed,
                     const char *trace_path, Faults *faults) {
    *match = (Match){mods, .seed = seed, .trace_path = trace_path};
    if (!match_load(match, mods, scenario, faults)) return false;
    if (!trace_path) return true;
    match->trace = fopen(trace_path, "wb");
    return match->trace || fail_trace(match, faults);
}

void match_close(Match *match, Faults *faults) {
    if (match->trace) {
        bool failed = ferror(match->trace);
        if (fclose(match->trace) != 0 || failed) fail_trace(match, faults);
    }
    world_free(match->world);
    content_free(&match->content);
}

void match_restart(Match *match) {
    Faults none = {0}; // the same roles were placed before
    world_free(match->world);
    match->world = new_world(match, &none);
}

void match_step(Match *match, const Order *orders, int32_t order_count) {
    world_step(match->world, orders, order_count);
    if (match->trace) report_events(match->trace, match->world);
}

void match_show_solution(Match *match) {
    match->world->script = match->world->scenario->solution;
}
