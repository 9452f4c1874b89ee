#include "stage.h"

#include "config.h"

#include <stdlib.h>

static struct {
    Display *display;
    Ui ui;
    Input input;
    Scene *scene;
    Faults faults;
    Image pictures[64];
    int32_t picture_count;
} stage;

static void end_scene(void) {
    scene_free(stage.scene);
    stage.scene = NULL;
    faults_free(&stage.faults);
}

Scene *stage_try(Trial *trial) {
    Content *content = &trial->match.content;
    end_scene();
    if (!stage.display) {
        stage.display = display_open_canvas(STAGE_WIDTH, STAGE_HEIGHT);
        assert_true(
            ui_open(&stage.ui, stage.display, WULIN_ROOT "/assets", WULIN_FONT, &stage.faults));
    }
    if (content_load_scenery(content, &stage.faults))
        stage.scene = scene_new(content, trial->world, stage.display, &stage.faults);
    return stage.scene;
}

Scene *stage_open(Trial *trial) {
    if (!stage_try(trial)) fail_msg("%s", stage_faults());
    return stage.scene;
}

const char *stage_faults(void) {
    return faults_text(&stage.faults);
}

void stage_close(void) {
    end_scene();
    while (stage.picture_count > 0)
        image_free(&stage.pictures[--stage.picture_count]);
    ui_close(&stage.ui);
    display_close(stage.display);
    stage.display = NULL;
}

void stage_tick(Trial *trial) {
    trial_run(trial, 1.0 / TICKS_A_SECOND);
    assert_true(scene_observe(stage.scene));
}

const Image *stage_picture(double seconds) {
    assert_true(stage.picture_count < COUNT_OF(stage.pictures));
    stage.scene->seconds = seconds - 1;
    ui_begin_frame(&stage.ui, &stage.input);
    scene_draw(stage.scene, &stage.ui, 1, 0);
    stage.pictures[stage.picture_count] = display_capture(stage.display);
    return &stage.pictures[stage.picture_count++];
}

Rect stage_near(Vec2 map_pixel, int32_t reach) {
    Vec2 at = camera_to_window(&stage.scene->camera, map_pixel);
    return rect_grown((Rect){round_i(at.x), round_i(at.y), 1, 1}, reach);
}

int32_t pixels_that_differ(const Image *a, const Image *b, Rect within) {
    int32_t count = 0;
    within = rect_overlap(within, (Rect){0, 0, a->width, a->height});
    assert_true(within.width > 0 && within.height > 0);
    for (int32_t y = within.y; y < within.y + within.height; y++)
        for (int32_t x = within.x; x < within.x + within.width; x++)
            count += a->pixels[y * a->width + x] != b->pixels[y * a->width + x];
    return count;
}
