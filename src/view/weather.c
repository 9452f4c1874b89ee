#include "view/weather.h"

#include "base/random.h"

#define COUNTED_AREA (1280.0f * 720.0f)
#define FADE_SHARE 0.25f // of a life, at each end

typedef struct {
    Wardrobe *wardrobe;
    bool low;
    Light light;
    Rect view;
    double seconds;
} Sky;

static const WeatherDef *def_of(const Wardrobe *wardrobe, int32_t weather) {
    return &wardrobe->content->defs.weathers.items[weather];
}

static const Costume *sheet_of(Wardrobe *wardrobe, const WeatherDef *def) {
    return wardrobe_sheet(wardrobe, def->sprites, UNTINTED, UNTINTED);
}

static bool load_one(Wardrobe *wardrobe, const WeatherDef *def) {
    const Costume *costume = sheet_of(wardrobe, def);
    for (int32_t i = 0; costume && i < def->looks.count; i++) {
        NameField look = def->looks.items[i];
        if (sheet_clip(&costume->sheet, look.text, 0).count == 0)
            return faults_error(wardrobe->faults, look.place, "\"%s\" has no animation \"%s\"",
                                def->sprites.path, look.text);
    }
    return costume != NULL;
}

bool weather_load(Wardrobe *wardrobe, WeathersField weathers) {
    bool loaded = true;
    for (int32_t i = 0; i < weathers.count && loaded; i++) {
        const WeatherDef *def = def_of(wardrobe, weathers.items[i]);
        loaded = load_one(wardrobe, def);
        for (int32_t j = 0; j < def->with.count && loaded; j++)
            loaded = load_one(wardrobe, def_of(wardrobe, def->with.items[j]));
    }
    return loaded;
}

static float wrap(double value, int32_t least, int32_t size) {
    return (float)(value - floor((value - least) / size) * size);
}

// They keep their places on the map as the view moves, and wrap round `field`.
static void draw_fleck(const Sky *sky, const WeatherDef *def, const Costume *costume, Clip clip,
                       Rect field, Random random) {
    double time = sky->seconds + random_between(&random, 0, 1000);
    Finish finish = {1, 0, def->shines ? DAYLIGHT : sky->light};
    if (def->life > 0) {
        double lives = floor(time / def->life);
        random = random_branch(random, (uint64_t)lives);
        time -= lives * def->life;
        float share = (float)time / def->life;
        if (def->life > clip.seconds) finish.opacity = min_f(share, 1 - share) / FADE_SHARE;
    }
    double across = random_between(&random, 0, (float)field.width);
    double down = random_between(&random, 0, (float)field.height);
    double beat = time + random_between(&random, 0, 100);
    across += time * def->velocity.at.x * random_between(&random, 1 - def->spread, 1 + def->spread);
    down += time * def->velocity.at.y * random_between(&random, 1 - def->spread, 1 + def->spread);
    Vec2 at = {wrap(across + def->flutter * sin(beat * 1.3), field.x, field.width),
               wrap(down + def->flutter * 0.6 * sin(beat * 2.1), field.y, field.height)};
    wardrobe_draw_loop(sky->wardrobe, costume, clip, time, at, sky->view, finish);
}

static void draw_one(const Sky *sky, int32_t weather) {
    const WeatherDef *def = def_of(sky->wardrobe, weather);
    if (def->low != sky->low) return;
    const Costume *costume = sheet_of(sky->wardrobe, def);
    for (int32_t look = 0; look < def->looks.count; look++) {
        Clip clip = sheet_clip(&costume->sheet, def->looks.items[look].text, 0);
        Rect size = costume->sheet.frames.items[clip.first].source, view = sky->view;
        Rect field = rect_grown((Rect){view.x - size.width / 2, view.y - size.height / 2,
                                       view.width + size.width, view.height + size.height},
                                12);
        float count = (float)def->count * (float)field.width * (float)field.height / COUNTED_AREA;
        for (int32_t i = look; i < round_i(count); i += def->looks.count)
            draw_fleck(sky, def, costume, clip, field,
                       random_branch((Random){(uint64_t)weather}, (uint64_t)i));
    }
}

void weather_draw(Wardrobe *wardrobe, WeathersField weathers, bool low, Light light, Rect view,
                  double seconds) {
    Sky sky = {wardrobe, low, light, view, seconds};
    for (int32_t i = 0; i < weathers.count; i++) {
        draw_one(&sky, weathers.items[i]);
        WeathersField with = def_of(wardrobe, weathers.items[i])->with;
        for (int32_t j = 0; j < with.count; j++)
            draw_one(&sky, with.items[j]);
    }
}
