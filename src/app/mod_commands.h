// The modder's commands: check, show, schema and new-mod.
#pragma once

#include "app/mod_list.h"
#include "app/options.h"

void mod_commands_check(const Options *options, ModSources sources, Faults *faults);
void mod_commands_show(const Options *options, const ModList *mods, Faults *faults);
void mod_commands_schema(const ModList *mods, Faults *faults);
void mod_commands_new(const Options *options, ModSources sources, Faults *faults);
