#include "platform/display.h"

#include "platform/sdl.h"

enum { LEAST_WIDTH = 640, LEAST_HEIGHT = 400, CURSOR_TIP = 2 };

static bool dress_window(Display *display, const char *assets, Faults *faults) {
    static const char *const NAMES[] = {"cursor", "cursor_attack", "icon"};
    Arena arena = {0};
    bool loaded = true;
    for (int32_t i = 0; i < COUNT_OF(NAMES) && loaded; i++) {
        Image image = {0};
        loaded = image_load(&image, arena_format(&arena, "%s/ui/%s.png", assets, NAMES[i]),
                            (Place){0}, faults);
        if (loaded && i < COUNT_OF(display->cursors))
            display->cursors[i] = SDL_CreateColorCursor(image.surface, CURSOR_TIP, CURSOR_TIP);
        else if (loaded)
            SDL_SetWindowIcon(display->window, image.surface);
        image_free(&image);
    }
    arena_free(&arena);
    return loaded;
}

static bool start_video(void) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    // Or else the software renderer would show each frame through OpenGL, at 9 ms a time.
    if (SDL_strcmp(driver, "x11") == 0) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    // With no display SDL falls back on a window that nobody can see.
    if (SDL_strcmp(driver, "offscreen") == 0 && !SDL_getenv("SDL_VIDEODRIVER"))
        return SDL_SetError("there is no display") == 0;
    return true;
}

// With no graphics card OpenGL is emulated, and SDL's software renderer is four times as fast.
static SDL_Renderer *create_renderer(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer || !SDL_GL_GetCurrentContext() || SDL_GetHint(SDL_HINT_RENDER_DRIVER))
        return renderer;
    union {
        void *address;
        const char *(SDLCALL *call)(unsigned);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.address ? get_string.call(0x1F01 /* GL_RENDERER */) : NULL;
    if (!name || !SDL_strstr(name, "llvmpipe")) return renderer;
    SDL_DestroyRenderer(renderer);
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

Display *display_open_window(int32_t width, int32_t height, const char *assets, Faults *faults) {
    Display *display = NEW(Display, 1);
    if (start_video())
        display->window =
            SDL_CreateWindow("Wulin", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                             SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window) display->renderer = create_renderer(display->window);
    if (!display->renderer)
        faults_error(faults, (Place){0}, "can't open a window: %s", SDL_GetError());
    if (!display->renderer || !dress_window(display, assets, faults)) {
        display_close(display);
        return NULL;
    }
    SDL_SetWindowMinimumSize(display->window, min_i(width, LEAST_WIDTH),
                             min_i(height, LEAST_HEIGHT));
    SDL_StopTextInput(); // or an input method would swallow the keys
    return display;
}

Display *display_open_canvas(int32_t width, int32_t height) {
    Display *display = NEW(Display, 1);
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    display->canvas =
        sdl_made(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888));
    display->renderer = sdl_made(SDL_CreateSoftwareRenderer(display->canvas));
    return display;
}

void display_close(Display *display) {
    if (!display) return;
    for (int32_t i = 0; i < COUNT_OF(display->cursors); i++)
        if (display->cursors[i]) SDL_FreeCursor(display->cursors[i]);
    if (display->renderer) SDL_DestroyRenderer(display->renderer);
    if (display->window) SDL_DestroyWindow(display->window);
    SDL_FreeSurface(display->canvas);
    free(display);
    SDL_Quit();
}

Rect display_bounds(const Display *display) {
    int width = 1, height = 1;
    SDL_GetRendererOutputSize(display->renderer, &width, &height);
    return (Rect){0, 0, max_i(width, 1), max_i(height, 1)};
}

void display_set_cursor(Display *display, Cursor cursor) {
    SDL_Cursor *wanted = display->cursors[cursor];
    if (wanted && wanted != SDL_GetCursor()) SDL_SetCursor(wanted);
}

void display_toggle_fullscreen(Display *display) {
    bool full = SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(display->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void display_present(Display *display) {
    SDL_RenderPresent(display->renderer);
}

void display_pace(Display *display) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    // A little over the refresh rate, so that a working vertical sync still sets the pace.
    uint64_t rate = (uint64_t)(mode.refresh_rate > 0 ? mode.refresh_rate : 60) + 2;
    uint64_t second = SDL_GetPerformanceFrequency(), now = SDL_GetPerformanceCounter();
    if (now < display->next_frame) SDL_Delay((Uint32)((display->next_frame - now) * 1000 / second));
    display->next_frame = SDL_max(display->next_frame, now - second / rate) + second / rate;
}

Image display_capture(Display *display) {
    Rect bounds = display_bounds(display);
    Image image = image_new(bounds.width, bounds.height);
    SDL_RenderReadPixels(display->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, image.pixels,
                         image.width * 4);
    return image;
}

double display_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
