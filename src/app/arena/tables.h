// Results as text: for a person, and for a spreadsheet.
#pragma once

#include "app/arena/results.h"

#include <stdio.h>

// With more than two armies it ranks them, and ends with a heat map.
void tables_print(FILE *out, const Results *results, bool in_color);

// A row for each army against each of its foes.
void tables_print_csv(FILE *out, const Results *results);
