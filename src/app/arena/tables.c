#include "app/arena/tables.h"

#include "app/arena/label.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PAIRS_LISTED = 15 };

typedef struct {
    FILE *out;
    const Results *results;
    Arena arena;
    int32_t name_width, count_width;
    bool in_color;
} Page;

static const char *name_of(Page *page, int32_t army) {
    const Entrant *entrant = &page->results->armies.items[army];
    return arena_format(&page->arena, "%s%s", entrant->name, entrant->is_aimless ? " *" : "");
}

static void print_name(const Page *page, const char *name) {
    fprintf(page->out, "%s%*s", name, page->name_width - label_width(name) + 2, "");
}

static void print_headings(const Page *page) {
    int width = page->count_width;
    fprintf(page->out, "%*s  %*s  %*s  %*s  win rate    95%% interval   score  seconds\n", width,
            "won", width, "lost", width, "drawn", max_i(width, 10), "stand-offs");
}

static void print_tally(const Page *page, Tally tally) {
    int width = page->count_width;
    fprintf(page->out, "%*" PRId64 "  %*" PRId64 "  %*" PRId64 "  %*" PRId64, width,
            tally.endings[ENDING_WIN], width, tally.endings[ENDING_LOSS], width, tally_draws(tally),
            max_i(width, 10), tally.endings[ENDING_STAND_OFF]);
    fprintf(page->out, "  %7.1f%%  %5.1f - %5.1f%%  %5.1f%%  %7.1f\n", 100 * tally_win_rate(tally),
            100 * tally_interval(tally).low, 100 * tally_interval(tally).high,
            100 * tally_score(tally), tally_mean_seconds(tally));
}

static void print_pairs(Page *page) {
    const Results *results = page->results;
    fputc('\n', page->out);
    print_name(page, "army");
    print_name(page, "against");
    print_headings(page);
    for (int32_t i = 0; i < results->pairings.count; i++) {
        const Pairing *pairing = &results->pairings.items[i];
        int32_t sides[] = {pairing->army, pairing->foe};
        for (int32_t side = 0; side < (results->pairings.count == 1 ? 2 : 1); side++) {
            print_name(page, name_of(page, sides[side]));
            print_name(page, name_of(page, sides[!side]));
            print_tally(page, results_between(results, sides[side], sides[!side]));
        }
    }
}

typedef struct {
    int32_t army;
    Tally tally;
} Standing;

static int compare_standings(const void *left, const void *right) {
    const Standing *a = left, *b = right;
    double lead = tally_score(a->tally) - tally_score(b->tally);
    return lead > 0 ? -1 : lead < 0 ? 1 : a->army - b->army;
}

static void print_ranking(Page *page) {
    int32_t count = page->results->armies.count;
    Standing *standings = ARENA_NEW(&page->arena, Standing, count);
    for (int32_t army = 0; army < count; army++)
        standings[army] = (Standing){army, results_overall(page->results, army)};
    qsort(standings, (size_t)count, sizeof *standings, compare_standings);
    fputc('\n', page->out);
    print_name(page, "overall");
    print_headings(page);
    for (int32_t i = 0; i < count; i++) {
        print_name(page, name_of(page, standings[i].army));
        print_tally(page, standings[i].tally);
    }
}

static void print_cell(const Page *page, Tally tally, int width) {
    // Of the 256 colours that nearly every terminal has: red, through white, to blue.
    static const int RAMP[] = {167, 173, 216, 223, 255, 195, 153, 110, 68};
    if (tally_fights(tally) == 0) {
        fprintf(page->out, "%*s", width, ".");
        return;
    }
    int32_t points = tally_points(tally);
    bool is_drawn = tally_is_mostly_drawn(tally);
    if (page->in_color)
        fprintf(page->out, "\033[38;5;16;48;5;%dm",
                is_drawn ? 249 : RAMP[(points * (COUNT_OF(RAMP) - 1) + 50) / 100]);
    if (is_drawn || (points == 100 && width < 4))
        fprintf(page->out, "%*s", width, is_drawn ? "=" : "++");
    else
        fprintf(page->out, "%*d", width, points);
    if (page->in_color) fputs("\033[0m", page->out);
}

// A whole grid fits a wide terminal only with narrow cells.
static void print_heat_map(Page *page) {
    int32_t count = page->results->armies.count;
    int width = count > 16 && count < 100 ? 3 : 4;
    fprintf(page->out, "\nEach row's score against each column (%s= is mostly draws)\n%*s",
            width < 4 ? "++ is 100; " : "", page->name_width + 6, "");
    for (int32_t foe = 0; foe < count; foe++)
        fprintf(page->out, "%*d", width, foe + 1);
    for (int32_t army = 0; army < count; army++) {
        fprintf(page->out, "\n%3d ", army + 1);
        print_name(page, name_of(page, army));
        for (int32_t foe = 0; foe < count; foe++)
            print_cell(page, results_between(page->results, army, foe), width);
    }
    fputc('\n', page->out);
}

static void print_notes(FILE *out, const Results *results) {
    int64_t time_outs = 0;
    for (int32_t i = 0; i < results->pairings.count; i++)
        time_outs += results->pairings.items[i].tally.endings[ENDING_TIME_OUT];
    fputs("\nThe score counts a draw as half a win.\n", out);
    if (time_outs > 0)
        fprintf(out, "%" PRId64 " of the draws ran out of time; --time-limit gives more.\n",
                time_outs);
    if (results_have_aimless(results)) fputs("* " AIMLESS_NOTE "\n", out);
}

void tables_print(FILE *out, const Results *results, bool in_color) {
    Page page = {out, results, .name_width = label_width("against"),
                 .count_width = label_width("drawn"), .in_color = in_color};
    for (int32_t army = 0; army < results->armies.count; army++) {
        int64_t fights = tally_fights(results_overall(results, army));
        page.name_width = max_i(page.name_width, label_width(name_of(&page, army)));
        page.count_width = max_i(page.count_width, snprintf(NULL, 0, "%" PRId64, fights));
    }
    if (results->subject[0]) fprintf(out, "%s\n", results->subject);
    fprintf(out, "%s\n", results_summary(&page.arena, results));
    if (results->pairings.count <= MOST_PAIRS_LISTED) print_pairs(&page);
    if (results->armies.count > 2) {
        print_ranking(&page);
        print_heat_map(&page);
    }
    print_notes(out, results);
    arena_free(&page.arena);
}

// A spreadsheet runs what begins as a formula does, unless an apostrophe comes first.
static void print_csv_text(FILE *out, const char *text) {
    char first = text[strspn(text, " ")];
    fputs(first && strchr("=+-@", first) ? "\"'" : "\"", out);
    for (; *text; text++) {
        if (*text == '"') fputc('"', out);
        fputc(*text, out);
    }
    fputs("\",", out);
}

void tables_print_csv(FILE *out, const Results *results) {
    fputs("army,foe,fights,", out);
    for (int32_t i = 0; i < ENDING_COUNT; i++)
        fprintf(out, "%s,", ENDING_KEYS[i]);
    fputs("draws,win_rate,low,high,score,mean_seconds\n", out);
    for (int32_t army = 0; army < results->armies.count; army++) {
        for (int32_t foe = 0; foe < results->armies.count; foe++) {
            Tally tally = results_between(results, army, foe);
            if (tally_fights(tally) == 0) continue;
            print_csv_text(out, results->armies.items[army].name);
            print_csv_text(out, results->armies.items[foe].name);
            fprintf(out, "%" PRId64 ",", tally_fights(tally));
            for (int32_t i = 0; i < ENDING_COUNT; i++)
                fprintf(out, "%" PRId64 ",", tally.endings[i]);
            fprintf(out, "%" PRId64 ",%.4f,%.4f,%.4f,%.4f,%.2f\n", tally_draws(tally),
                    tally_win_rate(tally), tally_interval(tally).low, tally_interval(tally).high,
                    tally_score(tally), tally_mean_seconds(tally));
        }
    }
}
