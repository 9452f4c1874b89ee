// Prints docs/reference.md from the tables that the game itself reads.
#include "content/fields.h"
#include "sim/ai/actions.h"
#include "sim/ai/movements.h"
#include "sim/ai/tactics.h"
#include "sim/combat/skill_effects.h"

#include <stdio.h>
#include <string.h>

static void print_field(const Field *field) {
    printf("| `%s` | %s", field->key, fields_describe_kind(field->kind));
    if (field->kind <= KIND_Seconds) printf(", %.12g to %.12g", field->least, field->most);
    if (strcmp(field->fallback, FROM_DATA) == 0)
        printf(" | in `defaults`");
    else if (strcmp(field->fallback, REQUIRED) == 0)
        printf(" | required");
    else if (strcmp(field->fallback, "null") == 0)
        printf(" |");
    else
        printf(" | `%s`", field->fallback);
    printf(" | %s |\n", field->meaning);
}

int main(void) {
    puts("# Data reference\n\n[data.md](data.md) tells how the files fit together. This page is "
         "written by\n`build/wulin-reference > docs/reference.md`.");
    for (const Schema *schema = SCHEMAS; schema < SCHEMAS + SCHEMA_COUNT; schema++) {
        printf("\n## %s\n\n", schema->noun);
        if (schema->section) printf("The section `%s`.\n\n", schema->section);
        puts("| key | type | default | meaning |\n| --- | --- | --- | --- |");
        for (int32_t i = 0; i < schema->field_count; i++)
            print_field(&schema->fields[i]);
    }
    puts("\n## tactic\n\n| number | name | picks |\n| --- | --- | --- |");
    for (int32_t i = 0; i < TACTIC_COUNT; i++)
        printf("| %d | `%s` | %s |\n", i, TACTICS[i].name, TACTICS[i].picks);
    puts("\n## action\n\n| number | name | behaves |\n| --- | --- | --- |");
    for (int32_t i = 0; i < ACTION_COUNT; i++)
        printf("| %d | `%s` | %s |\n", i, ACTIONS[i].name, ACTIONS[i].behaves);
    puts("\n## movement\n\n| name | does |\n| --- | --- |");
    for (int32_t i = 0; i < MOVEMENT_COUNT; i++)
        printf("| `%s` | %s |\n", MOVEMENTS[i].name, MOVEMENTS[i].does);
    puts("\n## kind of effect\n\n| name | does |\n| --- | --- |");
    for (int32_t i = 0; i < EFFECT_COUNT; i++)
        printf("| `%s` | %s |\n", EFFECTS[i].name, EFFECTS[i].does);
    puts("\n## event\n\n| name | more keys in the trace |\n| --- | --- |");
    for (int32_t i = 0; i < TRACED_EVENTS; i++)
        printf("| `%s` | %s %s |\n", EVENTS[i].name, EVENTS[i].other ? EVENTS[i].other : "",
               EVENTS[i].amount ? EVENTS[i].amount : "");
    puts("\n## status\n");
    for (int32_t i = 0; i < STATUS_COUNT; i++)
        printf("`%s`%s", STATUS_NAMES[i], i + 1 < STATUS_COUNT ? ", " : ".\n");
    return 0;
}
