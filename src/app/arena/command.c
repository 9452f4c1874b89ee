#include "app/arena/command.h"

#include "app/arena/heat_map.h"
#include "app/arena/results_file.h"
#include "app/arena/sweep.h"
#include "app/arena/tables.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

static void tell_of_lone_role(const Defs *defs, const char *word, Faults *faults) {
    if (schema_find(defs, SCHEMA_ROLE, &(Guess){.typed = word}) != NONE)
        faults_error(faults, (Place){0}, "as an army, \"%s\" needs a second one, or --grid", word);
}

static bool fight(const SweepRequest *request, PathList words, const ModList *mods,
                  Content *content, Results *results, Faults *faults) {
    const char *scenario = request_scenario(request, words);
    if (!content_load(content, mod_list_request(mods, scenario), faults)) {
        if (scenario && !content->scenario) tell_of_lone_role(&content->defs, scenario, faults);
        return false;
    }
    Contest contest;
    bool entered = scenario ? contest_of_scenario(&contest, results, content, faults)
                   : request->grid
                       ? contest_of_grid(&contest, results, content, words.items[0], faults)
                       : contest_of_armies(&contest, results, content, words, faults);
    if (!entered) return false;
    fputs(faults_text(faults), stderr); // warnings, before a long run
    faults_free(faults);
    return sweep_run(&contest, request, results, &content->arena, faults);
}

static void report(const SweepRequest *request, const Results *results, Arena *arena, FILE *out,
                   Faults *faults) {
    const char *no_color = getenv("NO_COLOR");
    if (request->format == FORMAT_JSON)
        results_file_print(out, results);
    else if (request->format == FORMAT_CSV)
        tables_print_csv(out, results);
    else
        tables_print(out, results, isatty(fileno(out)) && !(no_color && no_color[0]));
    if (!request->heat_map) return;
    const char *failure = file_write(arena, request->heat_map, heat_map_svg(arena, results));
    if (failure)
        faults_error(faults, (Place){0}, "can't write \"%s\": %s", request->heat_map, failure);
}

void arena_command_run(const SweepRequest *request, PathList words, const ModList *mods, FILE *out,
                       Faults *faults) {
    Content content = {0};
    Results results;
    if (request->merge ? results_file_merge(&results, words, &content.arena, faults)
                       : fight(request, words, mods, &content, &results, faults))
        report(request, &results, &content.arena, out, faults);
    content_free(&content);
}
