#include "viewport/labels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "render/font.hpp"
#include "viewport/label_space.hpp"
#include "viewport/sketch.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_tags = 24;

// In fine lines.
constexpr double words_text = 13;
constexpr double label_padding = 5;
constexpr double label_line = 16;
constexpr double label_reach = 170;
constexpr double shortest_leader = 16;

// In the units of `Weight`.
constexpr double cost_of_shortening = 450;
constexpr double dearest_minor_label = 900;

/// A label's lettering, from the top left corner of its box.
struct Wording {
    Point size;
    Overlay marks;
};

Wording wording_of(const Label& label, const Theme& theme, double scale) {
    Wording wording;
    const double value_size = (label.one_line ? words_text : 14.5) * scale;
    Point pen = scale * Point{label_padding, 14.5};
    if (label.swatch) {
        wording.marks.emplace_back(disc_patch(pen + scale * Point{4, -4.5}, 3.6 * scale, *label.swatch));
        pen.x += 12 * scale;
    }
    double right = 0;
    if (!label.words.empty()) {
        const std::string words = shortened(label.words, words_text * scale, 200 * scale);
        wording.marks.emplace_back(Caption{words, pen, words_text * scale, theme.ink});
        right = pen.x + lay_out(words, words_text * scale).width;
        if (!label.value.empty())
            pen = label.one_line ? Point{right + 6 * scale, pen.y} : pen + Point{0, label_line * scale};
    } else if (!label.symbol.letter.empty()) {
        add_symbol(wording.marks, label.symbol, pen, scale, label.color);
        pen.x += width_of(label.symbol, scale) + 5 * scale;
    }
    if (!label.value.empty()) {
        wording.marks.emplace_back(Caption{label.value, pen, value_size, label.color});
        right = std::max(right, pen.x + lay_out(label.value, value_size).width);
    }
    wording.size = {right + label_padding * scale, pen.y + 5.5 * scale};
    return wording;
}

class LabelWriter {
public:
    LabelWriter(Sketch& sketch, std::vector<Rectangle> taken)
        : frame_(sketch.frame),
          theme_(sketch.theme),
          first_item_(std::ssize(frame_.overlay)),
          space_{occupancy_of(sketch), std::move(taken), frame_.scale} {}

    void write(Label label) {
        // The tip of an arrow that leaves the picture is labelled where it leaves.
        const Point within = nearest_in(space_.occupancy.bounds(), label.at);
        if (!(length(within - label.at) < 140 * frame_.scale + length(label.clearance))) return;
        label.at = within;
        Wording wording = wording_of(label, theme_, frame_.scale);
        std::optional<LabelPlace> place = place_for(label, wording);
        // A bare value, with nothing to say what it is of, is only better than none.
        const bool has_sign = label.swatch || !label.symbol.letter.empty();
        if (!label.words.empty() && !label.value.empty() &&
            (!place || (has_sign && place->cost > cost_of_shortening))) {
            label.words.clear();
            Wording brief = wording_of(label, theme_, frame_.scale);
            const std::optional<LabelPlace> other = place_for(label, brief);
            if (other && (!place || other->cost + cost_of_shortening < place->cost)) {
                place = other;
                wording = std::move(brief);
            }
        }
        if (!place || (label.minor && place->cost > dearest_minor_label)) return;
        if (place->distance > shortest_leader) add_leader(label, place->box);
        space_.taken.push_back(grown(place->box, 2 * frame_.scale));
        frame_.overlay.emplace_back(rounded_patch(place->box, 5 * frame_.scale, theme_.card));
        append(frame_.overlay, wording.marks, place->box.corner, 1);
    }

private:
    std::optional<LabelPlace> place_for(const Label& label, const Wording& wording) const {
        return best_place(space_, {label.at, label.away, label.clearance}, wording.size, label_reach);
    }

    /// It runs beneath the labels that are already there.
    void add_leader(const Label& label, const Rectangle& box) {
        const Point end = nearest_in(box, label.at);
        const double inside = std::min(label.clearance.x, label.clearance.y) / std::max(length(end - label.at), 1.0);
        Overlay leader;
        add_path(leader, std::array{label.at + inside * (end - label.at), end}, frame_.scale,
                 with_opacity(label.value.empty() ? theme_.soft_ink : label.color, 0.7F));
        frame_.overlay.insert(frame_.overlay.begin() + first_item_, leader.begin(), leader.end());
    }

    Frame& frame_;
    const Theme& theme_;
    std::ptrdiff_t first_item_;  ///< of the labels, in the overlay
    LabelSpace space_;
};

Label label_of(const Tag& tag, bool with_name) {
    return {.at = tag.at,
            .away = {0, tag.below ? 1.0 : -1.0},
            .words = with_name ? tag.name : "",
            .value = tag.reading,
            .color = tag.reading_color,
            .one_line = true,
            .minor = tag.reading.empty(),
            .clearance = tag.clearance,
            .swatch = tag.swatch};
}

}  // namespace

double width_of(const Symbol& symbol, double scale) {
    return scale * (lay_out(symbol.letter, symbol_text).width + lay_out(symbol.subscript, smallest_text).width);
}

void add_symbol(Overlay& overlay, const Symbol& symbol, const Point& start, double scale, const Rgba& color) {
    overlay.emplace_back(Caption{symbol.letter, start, symbol_text * scale, color});
    if (symbol.subscript.empty()) return;
    const Point lowered{lay_out(symbol.letter, symbol_text).width - 0.6, 2.5};
    overlay.emplace_back(Caption{symbol.subscript, start + scale * lowered, smallest_text * scale, color});
}

void place_labels(Sketch& sketch, bool with_names, std::vector<Rectangle> taken) {
    std::vector<Label> labels = std::move(sketch.labels);
    for (std::size_t i = 0; sketch.tags.size() <= max_tags && i < sketch.tags.size(); ++i)
        labels.push_back(label_of(sketch.tags[i], with_names));
    std::erase_if(labels, [](const Label& label) { return label.words.empty() && label.value.empty(); });
    if (labels.empty()) return;
    // The first to be placed have the most room.
    std::stable_partition(labels.begin(), labels.end(), [](const Label& label) { return !label.minor; });
    LabelWriter writer(sketch, std::move(taken));
    for (const Label& label : labels) writer.write(label);
}

}  // namespace freebody
