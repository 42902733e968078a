#include "game/backdrops.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "math/scramble.hpp"

namespace freebody {
namespace {

constexpr double tile_width = 3;

struct Layer {
    FittedMesh mesh;
    Rgba color;
};

/// Paints one tile of a landscape, which is 1 high and stands on y = 0, in layers from the back.
class Painter {
public:
    double random(double min, double max) { return min + (max - min) * fraction_of(scrambled(++draws_)); }

    void polygon(const std::vector<Point>& corners) {
        for (std::size_t i = 2; i < corners.size(); ++i) {
            for (const Point& corner : {corners[0], corners[i - 1], corners[i]})
                corners_.push_back({corner.x, corner.y, 0});
        }
    }

    void box(double x, double y, double width, double height) {
        polygon({{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}});
    }

    void oval(double x, double y, double wide, double tall, int sides = 32) {
        std::vector<Point> corners;
        corners.reserve(sides);
        for (int i = 0; i < sides; ++i)
            corners.push_back({x + wide * std::cos(2 * pi * i / sides), y + tall * std::sin(2 * pi * i / sides)});
        polygon(corners);
    }

    /// It meets itself at the tile's edges.
    void ridge(double height, double swing, int waves, double phase) {
        constexpr int strips = 120;
        const auto top = [&](int i) {
            const double turn = 2 * pi * i / strips;
            return Point{
                tile_width * i / strips,
                height + swing * (std::sin(waves * turn + phase) + 0.4 * std::sin((2 * waves + 1) * turn + 3 * phase))};
        };
        for (int i = 0; i < strips; ++i) polygon({{top(i).x, 0}, {top(i + 1).x, 0}, top(i + 1), top(i)});
    }

    void clouds(int count) {
        for (int i = 0; i < count; ++i) {
            const double x = (i + random(0.2, 0.8)) * tile_width / count;
            const double y = random(0.5, 0.85);
            oval(x, y, 0.11, 0.022);
            oval(x - 0.025, y + 0.02, 0.045, 0.032);
            oval(x + 0.035, y + 0.014, 0.036, 0.024);
        }
    }

    void stars(int count, double lowest) {
        for (int i = 0; i < count; ++i) {
            const double size = random(0.0012, 0.003);
            const double x = random(0, tile_width);
            oval(x, random(lowest, 1.5), size, size, 6);
        }
    }

    /// Gives all that was drawn since the last time this colour.
    void fill(std::uint32_t color, Shading shading = Shading::flat) {
        const auto dress = [&](Mesh& mesh) {
            mesh.shading = shading;
            mesh.two_sided = false;  // so that it hides nothing from behind
        };
        layers_.push_back({fit_mesh(std::exchange(corners_, {}), {}, dress), rgb(color)});
    }

    std::vector<Layer> take_layers() { return std::move(layers_); }

private:
    std::vector<Vec3> corners_;
    std::vector<Layer> layers_;
    std::uint64_t draws_ = 0;
};

void paint_meadow(Painter& p) {
    p.clouds(5);
    p.fill(0xffffff);
    p.ridge(0.2, 0.05, 2, 1);
    p.fill(0xb9dcc6);
    p.ridge(0.1, 0.035, 3, 4);
    p.fill(0xa5d698);
    for (int i = 0; i < 9; ++i) {
        const double x = (i + p.random(0, 0.8)) * tile_width / 9;
        const double size = p.random(0.025, 0.04);
        p.box(x - size / 7, 0, size / 3.5, 2 * size);
        p.oval(x, 2.3 * size, size, 1.25 * size);
    }
    p.fill(0x8cc687);
}

void paint_canyon(Painter& p) {
    p.oval(1.95, 0.68, 0.07, 0.07);
    p.fill(0xfff3cf);
    for (const auto& [color, tallest] : {std::pair{0xf0c9a8U, 0.42}, std::pair{0xe6b08aU, 0.22}}) {
        for (int i = 0; i < 5; ++i) {
            const double x = (i + p.random(0, 0.4)) * tile_width / 5;
            const double wide = p.random(0.16, 0.34);
            const double tall = p.random(0.5, 1) * tallest;
            p.polygon({{x - 0.14, 0}, {x + wide + 0.14, 0}, {x + wide + 0.02, 0.55 * tall}, {x - 0.02, 0.55 * tall}});
            p.polygon({{x - 0.02, 0.55 * tall}, {x + wide + 0.02, 0.55 * tall}, {x + wide, tall}, {x, tall}});
        }
        p.fill(color);
    }
}

void paint_seaside(Painter& p) {
    p.clouds(4);
    p.fill(0xffffff);
    p.oval(2.1, 0.16, 0.3, 0.06);
    p.oval(0.5, 0.16, 0.18, 0.035);
    p.fill(0xa9cfc4);
    p.box(0, 0, tile_width, 0.165);
    p.fill(0x86c8e6);
    p.ridge(0.07, 0.006, 14, 0);
    p.fill(0xa4dcec);
    p.polygon({{2.08, 0.21}, {2.12, 0.21}, {2.112, 0.33}, {2.088, 0.33}});
    for (const double x : {0.9, 1.3, 2.7}) {
        p.polygon({{x, 0.15}, {x + 0.04, 0.15}, {x, 0.225}});
        p.polygon({{x - 0.02, 0.143}, {x - 0.01, 0.132}, {x + 0.035, 0.132}, {x + 0.048, 0.143}});
    }
    p.fill(0xffffff);
    p.polygon({{2.082, 0.33}, {2.118, 0.33}, {2.1, 0.36}});
    p.fill(0xe58a7d);
}

void paint_workshop(Painter& p) {
    for (int i = 0; i < 20; ++i) p.box(0.15 * i, 0, 0.004, 2);
    p.fill(0xe4d6bf);
    for (const double x : {0.45, 1.95}) {
        for (int pane = 0; pane < 6; ++pane) p.box(x + 0.11 * (pane % 3), pane < 3 ? 0.5 : 0.65, 0.1, 0.14);
    }
    p.fill(0xd6e9f5);
    for (const Point& at : {Point{1.2, 0.68}, Point{1.335, 0.59}, Point{2.7, 0.62}}) {
        p.oval(at.x, at.y, 0.07, 0.07);
        for (int tooth = 0; tooth < 10; ++tooth)
            p.oval(at.x + 0.073 * std::cos(pi * tooth / 5), at.y + 0.073 * std::sin(pi * tooth / 5), 0.014, 0.014, 8);
    }
    p.box(0, 0, tile_width, 0.16);
    p.fill(0xdfcbab);
}

void paint_space(Painter& p) {
    p.stars(420, -1);
    p.fill(0xdde5ff);
    p.oval(2.15, 0.8, 0.06, 0.06);
    p.oval(2.15, 0.8, 0.115, 0.012);
    p.oval(0.8, 0.06, 0.03, 0.03);
    p.fill(0x4b4582);
}

void paint_harbour(Painter& p) {
    p.stars(90, 0.45);
    p.oval(2.05, 0.76, 0.04, 0.04);
    p.fill(0xf5edd0);
    for (int i = 0; i < 27; ++i) p.box(0.11 * i, 0, 0.1, p.random(0.14, 0.38));
    p.fill(0x484477);
    std::array<Point, 18> roofs;
    for (std::size_t i = 0; i < roofs.size(); ++i)
        roofs[i] = {0.03 + 0.16 * static_cast<double>(i), p.random(0.08, 0.24)};
    for (const Point& roof : roofs) p.box(roof.x, 0, 0.13, roof.y);
    p.fill(0x343560);
    for (const Point& roof : roofs) {
        for (int pane = 0; pane < 24; ++pane) {
            const double y = 0.02 + 0.032 * std::floor(pane / 4.0);
            if (y < roof.y - 0.025 && p.random(0, 1) < 0.35)
                p.box(roof.x + 0.015 + 0.028 * (pane % 4), y, 0.012, 0.015);
        }
    }
    p.fill(0x9c8c66);
}

struct Palette {
    bool dark = false;
    std::uint32_t sky_top = 0;
    std::uint32_t sky_bottom = 0;
    std::uint32_t ground = 0;
    std::uint32_t passive = 0;
    void (*paint)(Painter&) = nullptr;
};

constexpr std::array<Palette, 6> palettes{{{false, 0x9fd0f7, 0xf0f9ff, 0x5aa551, 0x9a8268, paint_meadow},
                                           {false, 0xffd9a6, 0xfff6e8, 0xc98a55, 0xa35a3a, paint_canyon},
                                           {false, 0x8fd3f4, 0xf4fcff, 0xecd49c, 0x96734f, paint_seaside},
                                           {false, 0xf3e9d8, 0xf7f0e4, 0x9c7048, 0x5f7f9b, paint_workshop},
                                           {true, 0x070a1c, 0x1d1942, 0x3a3a5c, 0x7c83a8, paint_space},
                                           {true, 0x141a3d, 0x6a4a78, 0x2a2f45, 0x8790ad, paint_harbour}}};

const std::vector<Layer>& layers_of(Backdrop backdrop) {
    static const auto all = [] {
        std::array<std::vector<Layer>, palettes.size()> painted;
        for (std::size_t i = 0; i < palettes.size(); ++i) {
            Painter painter;
            painter.box(0, 0, tile_width, 3);  // the ground ends here
            painter.fill(0, Shading::sky);
            palettes[i].paint(painter);
            painted[i] = painter.take_layers();
        }
        return painted;
    }();
    return all[static_cast<std::size_t>(backdrop)];
}

}  // namespace

Theme theme_for(Backdrop backdrop) {
    const Palette& palette = palettes[static_cast<std::size_t>(backdrop)];
    Theme theme = palette.dark ? dark_theme() : light_theme();
    theme.sky_top = rgb(palette.sky_top);
    theme.sky_bottom = rgb(palette.sky_bottom);
    theme.ground = rgb(palette.ground);
    theme.passive = rgb(palette.passive);
    return theme;
}

void draw_backdrop(Sketch& sketch, Backdrop backdrop) {
    constexpr int max_tiles = 4;  // to either side
    const Extent& stage = sketch.overview.extent;
    const double size = std::max(1.25 * (stage.high.y - stage.low.y), 0.75 * (stage.high.x - stage.low.x));
    double horizon = stage.low.y;
    for (const Body& body : sketch.setup.model->bodies) {
        if (std::holds_alternative<Ground>(body.shape)) horizon = body.pose.position.y;
    }
    for (GridPlane& grid : sketch.frame.grids) grid.spacing = std::pow(10.0, std::floor(std::log10(size / 4)));
    Vec3 corner{stage.centre().x - size * tile_width / 2, horizon, stage.low.z - size};
    for (const Layer& layer : layers_of(backdrop)) {
        for (int tile = -max_tiles; tile <= max_tiles; ++tile) {
            const Vec3 left = corner + Vec3{tile * size * tile_width, 0, 0};
            const auto from = project(sketch.frame.camera, left - Vec3{size, 0, 0});
            const auto to = project(sketch.frame.camera, left + Vec3{size * (tile_width + 1), 0, 0});
            if (from && to && (std::max(from->x, to->x) < 0 || std::min(from->x, to->x) > sketch.frame.camera.width))
                continue;
            sketch.frame.solids.push_back(solid_of(layer.mesh, {left}, {size, size, size}, layer.color));
            sketch.frame.solids.back().casting = Casting::none;
        }
        corner.z += 0.02 * size;
    }
}

}  // namespace freebody
