#include "app/arena/heat_map.h"

#include "app/arena/label.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In pixels. A letter's width is a generous guess, since the viewer chooses the font.
enum {
    MARGIN = 36,
    HEADER = 104,
    FOOTER = 104,
    LETTER = 8,
    GROUP_GAP = 6,
    BAR_WIDTH = 150,
    BAR_COLUMN = BAR_WIDTH + 70,
    LEAST_WIDTH = 720,
};

#define PAPER "#fbf7ee"
#define INK "#2b2a33"
#define FAINT "#77726a"

// In a grid, the armies of one tactic are a group.
typedef struct {
    const char *group; // on its first army; or NULL
    const char *label;
    int32_t offset, group_end; // along either side of the map
} Lane;

typedef struct {
    Arena *arena;
    const Results *results;
    ARRAY(char) text;
    Lane *lanes;
    int32_t cell, side, label_room, group_room;
    int32_t left, top; // of the cells
} Chart;

__attribute__((format(printf, 2, 3))) static void put(Chart *chart, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int32_t size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    ARRAY_RESERVE(&chart->text, chart->text.count + size + 1);
    va_start(arguments, format);
    vsnprintf(chart->text.items + chart->text.count, (size_t)size + 1, format, arguments);
    va_end(arguments);
    chart->text.count += size;
}

static void put_escaped(Chart *chart, const char *text) {
    for (; *text; text++) {
        if (strchr("<>&", *text))
            put(chart, "&#%d;", *text);
        else
            put(chart, "%c", *text);
    }
}

static void put_text(Chart *chart, int32_t x, int32_t y, const char *looks, const char *text) {
    put(chart, "<text x='%d' y='%d' %s>", x, y, looks);
    put_escaped(chart, text);
    put(chart, "</text>\n");
}

// Cinnabar, through paper, to indigo: it reads without telling red from green.
static uint32_t color_of(int32_t points) {
    static const uint32_t STOPS[] = {0xa82a24, 0xe39468, 0xf0e9d8, 0x79aac4, 0x1f4a7c};
    int32_t stop = min_i(points / 25, COUNT_OF(STOPS) - 2);
    uint32_t along = (uint32_t)(points - 25 * stop), color = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        uint32_t from = STOPS[stop] >> shift & 0xFF, to = STOPS[stop + 1] >> shift & 0xFF;
        color |= (from * (25 - along) + to * along) / 25 << shift;
    }
    return color;
}

static void lay_out(Chart *chart) {
    const Results *results = chart->results;
    chart->cell = clamp_i(400 / results->armies.count, 28, 72);
    chart->lanes = ARENA_NEW(chart->arena, Lane, results->armies.count);
    Lane *head = NULL;
    for (int32_t i = 0; i < results->armies.count; i++) {
        Lane *lane = &chart->lanes[i];
        const char *name = results->armies.items[i].name;
        const char *space = results->is_grid ? strchr(name, ' ') : NULL;
        const char *group =
            space ? arena_format(chart->arena, "%.*s", (int)(space - name), name) : "";
        if (space && (!head || strcmp(head->group, group) != 0)) {
            chart->side += head ? GROUP_GAP : 0;
            chart->group_room = max_i(chart->group_room, LETTER * label_width(group) + 12);
            lane->group = group;
            head = lane;
        }
        lane->label = arena_format(chart->arena, "%s%s", space ? space + 1 : name,
                                   results->armies.items[i].is_aimless ? " *" : "");
        lane->offset = chart->side;
        chart->side += chart->cell;
        if (head) head->group_end = chart->side;
        chart->label_room = max_i(chart->label_room, LETTER * label_width(lane->label) + 8);
    }
    chart->left = MARGIN + chart->group_room + chart->label_room;
    chart->top = HEADER + chart->label_room + (head ? 28 : 0);
}

static void draw_labels(Chart *chart, const Lane *lane) {
    int32_t middle = lane->offset + chart->cell / 2 + 4, x = chart->left + middle;
    put_text(chart, chart->left - 8, chart->top + middle, "text-anchor='end'", lane->label);
    put_text(chart, x, chart->top - 8,
             arena_format(chart->arena, "transform='rotate(-90 %d %d)'", x, chart->top - 8),
             lane->label);
    if (!lane->group) return;
    int32_t length = lane->group_end - lane->offset, centre = lane->offset + length / 2;
    int32_t rule_x = chart->left - chart->label_room, rule_y = chart->top - chart->label_room;
    put(chart, "<path d='M%d %dv%dM%d %dh%d' stroke='" FAINT "'/>\n", rule_x,
        chart->top + lane->offset + 2, length - 4, chart->left + lane->offset + 2, rule_y,
        length - 4);
    put_text(chart, rule_x - 10, chart->top + centre + 4,
             "text-anchor='end' font-size='13' font-weight='bold'", lane->group);
    put_text(chart, chart->left + centre, rule_y - 8,
             "text-anchor='middle' font-size='13' font-weight='bold'", lane->group);
}

static void draw_square(Chart *chart, int32_t x, int32_t y, int32_t side, const char *fill) {
    put(chart, "<rect x='%d' y='%d' width='%d' height='%d' rx='2' fill='%s'/>", x, y, side, side,
        fill);
}

static void draw_cell(Chart *chart, int32_t army, int32_t foe) {
    const Entrant *armies = chart->results->armies.items;
    Tally tally = results_between(chart->results, army, foe);
    int32_t x = chart->left + chart->lanes[foe].offset, y = chart->top + chart->lanes[army].offset;
    int32_t half = chart->cell / 2, size = clamp_i(chart->cell * 2 / 5, 11, 20);
    if (tally_fights(tally) == 0) {
        put(chart, "<circle cx='%d' cy='%d' r='1.5' fill='" FAINT "'/>\n", x + half, y + half);
        return;
    }
    int32_t points = tally_points(tally);
    // Beating those that pick nobody shows little, so those cells are pale.
    bool is_pale = armies[army].is_aimless || armies[foe].is_aimless;
    put(chart, "<g%s><title>", is_pale ? " fill-opacity='0.3'" : "");
    put_escaped(chart,
                arena_format(chart->arena, "%s against %s", armies[army].name, armies[foe].name));
    put(chart,
        ": won %" PRId64 ", lost %" PRId64 ", drew %" PRId64
        ". Win rate %.1f%% (%.1f to %.1f)</title>",
        tally.endings[ENDING_WIN], tally.endings[ENDING_LOSS], tally_draws(tally),
        100 * tally_win_rate(tally), 100 * tally_interval(tally).low,
        100 * tally_interval(tally).high);
    draw_square(chart, x, y, chart->cell - 1,
                arena_format(chart->arena, "#%06x", color_of(points)));
    if (tally_is_mostly_drawn(tally)) draw_square(chart, x, y, chart->cell - 1, "url(#drawn)");
    put(chart,
        "<text x='%d' y='%d' text-anchor='middle' font-size='%d' fill='%s' "
        "fill-opacity='1'>%d</text></g>\n",
        x + half, y + half + size / 3, size, abs(points - 50) > 30 && !is_pale ? "#fff" : INK,
        points);
}

// Its win rate against all the others, with the interval as a whisker.
static void draw_overall(Chart *chart, int32_t army) {
    Tally tally = results_overall(chart->results, army);
    Interval interval = tally_interval(tally);
    int32_t x = chart->left + chart->side + 20;
    int32_t y = chart->top + chart->lanes[army].offset + chart->cell / 2;
    put(chart, "<path d='M%d %dh%d' stroke='#eee7d6' stroke-width='16'/>", x, y, BAR_WIDTH);
    put(chart, "<path d='M%d %dh%.1f' stroke='#79aac4' stroke-width='16'/>", x, y,
        BAR_WIDTH * tally_win_rate(tally));
    put(chart, "<path d='M%.1f %dv8m0 -4h%.1fm0 -4v8' fill='none' stroke='" INK "'/>",
        x + BAR_WIDTH * interval.low, y - 4, BAR_WIDTH * (interval.high - interval.low));
    put_text(chart, x + BAR_WIDTH + 50, y + 4, "text-anchor='end'",
             arena_format(chart->arena, "%.1f%%", 100 * tally_win_rate(tally)));
}

static void draw_key(Chart *chart) {
    int32_t y = chart->top + chart->side + 28;
    put_text(chart, MARGIN + 62, y + 13, "text-anchor='end'", "row loses");
    for (int32_t step = 0; step <= 10; step++)
        draw_square(chart, MARGIN + 70 + 19 * step, y, 18,
                    arena_format(chart->arena, "#%06x", color_of(10 * step)));
    put_text(chart, MARGIN + 286, y + 13, "", "row wins");
    draw_square(chart, MARGIN + 380, y, 18, "#f0e9d8");
    draw_square(chart, MARGIN + 380, y, 18, "url(#drawn)");
    put_text(chart, MARGIN + 406, y + 13, "", "mostly draws");
    if (results_have_aimless(chart->results))
        put_text(chart, MARGIN, y + 44, "fill='" FAINT "'", "* " AIMLESS_NOTE);
}

static void draw_heading(Chart *chart) {
    const Results *results = chart->results;
    const char *title = arena_format(
        chart->arena, "%s%s%s", results->is_grid ? "Every tactic and action" : "Army against army",
        results->subject[0] ? ": " : "", results->subject);
    int32_t width = max_i(chart->left + chart->side + BAR_COLUMN + MARGIN,
                          max_i(LEAST_WIDTH, 2 * MARGIN + 13 * label_width(title)));
    int32_t height = chart->top + chart->side + FOOTER;
    put(chart,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
        "font-family='Helvetica, Arial, sans-serif' font-size='12' fill='" INK "'>\n"
        "<defs><pattern id='drawn' width='5' height='5' patternUnits='userSpaceOnUse' "
        "patternTransform='rotate(45)'><rect width='1.5' height='5' fill='" FAINT
        "' opacity='0.3'/></pattern></defs>\n"
        "<rect width='100%%' height='100%%' fill='" PAPER "'/>\n",
        width, height, width, height);
    put_text(chart, MARGIN, 46, "font-family='Georgia, serif' font-size='22'", title);
    put_text(chart, MARGIN, 68, "fill='" FAINT "'",
             "Each row's score against each column, in percent. A draw counts as half a win.");
    put_text(chart, MARGIN, 85, "fill='" FAINT "'", results_summary(chart->arena, results));
    put_text(chart, chart->left + chart->side + 20, chart->top - 8, "",
             "overall win rate, 95% interval");
}

const char *heat_map_svg(Arena *arena, const Results *results) {
    Chart chart = {.arena = arena, .results = results};
    lay_out(&chart);
    draw_heading(&chart);
    for (int32_t army = 0; army < results->armies.count; army++) {
        draw_labels(&chart, &chart.lanes[army]);
        for (int32_t foe = 0; foe < results->armies.count; foe++)
            draw_cell(&chart, army, foe);
        draw_overall(&chart, army);
    }
    draw_key(&chart);
    const char *svg = arena_format(arena, "%s</svg>\n", chart.text.items);
    free(chart.text.items);
    return svg;
}
