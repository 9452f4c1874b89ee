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

// In strips, each a pixel further over than the one below, which costs no more than one copy.
static void draw_bent(Display *display, const Upright *upright, int32_t x, int32_t y) {
    Rect part = upright->part;
    float lean = fabsf(upright->bend);
    for (int32_t shift = round_i(lean), top = 0; shift >= 0; shift--) {
        float up = shift > 0 ? sqrtf(((float)shift - 0.5f) / lean) : 0;
        int32_t bottom = round_i((float)part.height * (1 - up));
        draw_copy(display, upright->texture, (Rect){part.x, part.y + top, part.width, bottom - top},
                  x + (upright->bend < 0 ? -shift : shift), y + top, UNTINTED);
        top = bottom;
    }
}

void depth_list_draw(const DepthList *list, Display *display, Rect view) {
    for (int32_t i = 0; i < list->count; i++)
        draw_bent(display, &list->items[i], list->items[i].x - view.x, list->items[i].y - view.y);
}
