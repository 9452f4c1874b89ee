// The picture of a world. It only reads the world, and draws it between its last two ticks.
#pragma once

#include "view/effects.h"
#include "view/ground.h"
#include "view/scenery.h"

typedef struct {
    const Content *content;
    Display *display;
    const World *world;
    Camera camera;
    double seconds;       // of real time shown: clouds drift while the game stands still
    bool shakes, flashes; // as the player has set them
    RoleId pointed_at;
    bool insight;     // minds are shown,
    bool crowded;     // only a few stand out,
    RoleId inspected; // and this one's in full

    MapArt art;
    Ground ground;
    Scenery scenery;
    Wardrobe wardrobe;
    Actors actors;
    Effects effects;

    ARRAY(Appearance) visible; // on the last frame drawn
    ARRAY(Silhouette) silhouettes;
    DepthList uprights;
    Texture zoomed; // the scene at its own scale, when that is not the window's
} Scene;

// NULL, with a fault, if a picture can't be used.
Scene *scene_new(const Content *content, const World *world, Display *display, Faults *faults);
void scene_free(Scene *scene);

// Shows another world of the same scenario. False, with a fault, if a picture can't be used.
bool scene_restart(Scene *scene, const World *world);

// Each is made again as it is drawn. False, with a fault, if a picture can no longer be used.
bool scene_forget_textures(Scene *scene, Faults *faults);

// Takes up where a scene of the same game, under older data, left off.
void scene_follow_on(Scene *scene, const Scene *old);

// Call it after every tick or edit. False, with a fault, if a newcomer can't be dressed.
bool scene_observe(Scene *scene);

// Where the camera should look, in map pixels: at the leader, or else where it already does.
Vec2 scene_focus(const Scene *scene, float blend);

// `seconds` is the real time since the last frame, and `blend` how much of the last tick has
// passed.
void scene_draw(Scene *scene, Ui *ui, float seconds, float blend);

// The living role drawn at this window pixel, the leader's enemies first; or NOBODY.
RoleId scene_pick(const Scene *scene, Vec2 pixel);
Vec2 scene_ground_at(const Scene *scene, Vec2 pixel);
