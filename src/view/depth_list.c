#include "view/depth_list.h"

#include <stdlib.h>

void depth_list_add(DepthList *list, Upright upright) {
    upright.order = list->count;
    ARRAY_PUSH(list, upright);
}

static int compare_depths(const void *left, const void *right) {
    const Upright *a = left, *b = right;
    return a->depth != b->depth ? (a->depth > b->depth ? 1 : -1) : a->order - b->order;
}

void depth_list_sort(DepthList *list) {
    if (list->count > 0) qsort(list->items, (size_t)list->count, sizeof(Upright), compare_depths);
}

void depth_list_draw(const DepthList *list, Display *display, Rect view) {
    for (int32_t i = 0; i < list->count; i++) {
        const Upright *upright = &list->items[i];
        int32_t x = upright->x - view.x, y = upright->y - view.y;
        draw_copy(display, upright->texture, upright->part, x, y,
                  color_faded(UNTINTED, upright->opacity));
        if (upright->flash > 0)
            draw_glow(display, upright->texture, upright->part, x, y, upright->flash);
    }
}
