#include "scene/mesh/obj.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <sstream>
#include <utility>

#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// The library's last digits depend on the system's `pow`. Rounding gives back the decimals of the file.
Vec3 as_written(const Statements& statement, double x, double y, double z) {
    constexpr int figures = 13;
    constexpr double largest = 1e30;
    if (!(std::abs(x) + std::abs(y) + std::abs(z) <= largest)) statement.refuse("its numbers are too large");
    return {rounded_to_figures(x, figures), rounded_to_figures(y, figures), rounded_to_figures(z, figures)};
}

void append_vectors(std::string& out, const char* keyword, const std::vector<Vec3>& vectors) {
    for (const Vec3& vector : vectors) {
        out += keyword;
        for (int axis = 0; axis < 3; ++axis) append_number(out += ' ', vector[axis]);
        out += '\n';
    }
}

Color color_of(std::span<const double, 3> parts) {
    // A little over 1 is a bright colour; far over it, the file counts to 255.
    const double full = *std::max_element(parts.begin(), parts.end()) > 2 ? 255 : 1;
    const auto byte = [&](double part) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(part / full, 0.0, 1.0)));
    };
    return {byte(parts[0]), byte(parts[1]), byte(parts[2])};
}

}  // namespace

/// Hands the library one statement at a time, so that its callbacks know their line.
class ObjReader::Feed : public std::streambuf {
public:
    Feed(ObjReader& reader, std::size_t statements) : reader_(reader), left_(statements) {}

    bool has_more() const { return left_ == 0; }

private:
    int_type underflow() override {
        for (; left_ > 0 && reader_.statements_.next(); --left_) {
            if (!reader_.take_statement()) continue;
            line_ = reader_.statements_.as_numbers();
            setg(line_.data(), line_.data(), line_.data() + line_.size());
            --left_;
            return traits_type::to_int_type(line_[0]);
        }
        return traits_type::eof();
    }

    ObjReader& reader_;
    std::size_t left_;
    std::string line_;
};

bool ObjReader::read(std::size_t max_statements) {
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* self, double x, double y, double z, double /*weight*/) {
        auto& own = *static_cast<ObjReader*>(self);
        own.obj_.points.push_back(as_written(own.statements_, x, y, z));
    };
    callbacks.normal_cb = [](void* self, double x, double y, double z) {
        auto& own = *static_cast<ObjReader*>(self);
        own.obj_.normals.push_back(as_written(own.statements_, x, y, z));
    };
    callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
        auto& own = *static_cast<ObjReader*>(self);
        own.obj_.faces.push_back(
            {own.obj_.corners.size(), static_cast<std::size_t>(count), own.material_, own.smooth_});
        for (const tinyobj::index_t& corner : std::span(corners, count))
            own.add_corner(corner.vertex_index, corner.normal_index);
    };
    Feed feed(*this, max_statements);
    std::istream stream(&feed);
    stream.exceptions(std::ios::badbit);  // or it would swallow a refusal
    tinyobj::LoadObjWithCallback(stream, callbacks, this);
    return feed.has_more();
}

bool ObjReader::take_statement() {
    constexpr std::size_t max_corners = 2000;  // cutting a face into triangles slows with their square
    const std::string& keyword = statements_.keyword();
    const std::size_t count = statements_.words().size();
    if (keyword == "v" || keyword == "vn") {
        if (count < 3) statements_.refuse("a vertex or a normal needs three numbers, not " + std::to_string(count));
        if (count >= 6) leave_out("the colors of vertices");
        return true;
    }
    if (keyword == "f") {
        if (count < 3) statements_.refuse("a face needs at least three corners, not " + std::to_string(count));
        if (count > max_corners) statements_.refuse("a face has more than the limit of 2,000 corners");
        return true;
    }
    if (keyword == "usemtl") {
        const auto [entry, is_new] =
            material_index_.emplace(statements_.name(), static_cast<int>(obj_.materials.size()));
        if (is_new) obj_.materials.push_back(entry->first);
        material_ = entry->second;
    }
    if (keyword == "mtllib" && count > 0) obj_.libraries.push_back(statements_.name());
    if (keyword == "s") smooth_ = count > 0 && statements_.name() != "0" && fold(statements_.name()) != "off";
    if (keyword == "l" || keyword == "p") leave_out("lines and lone points");
    if (keyword == "curv" || keyword == "surf") leave_out("free-form curves and surfaces");
    return false;
}

/// They count from 1, or back from the latest. A normal of 0 is none.
void ObjReader::add_corner(int point, int normal) {
    const auto index_of = [](int number, const std::vector<Vec3>& so_far) {
        return number >= 0 ? number - 1 : static_cast<int>(so_far.size()) + number;
    };
    const Obj::Corner corner{index_of(point, obj_.points), std::max(index_of(normal, obj_.normals), Obj::none)};
    if (point == 0) statements_.refuse("a face uses vertex 0, but they are counted from 1");
    if (corner.point < 0)
        statements_.refuse("a face counts back to vertex " + std::to_string(point) + ", but only " +
                           std::to_string(obj_.points.size()) + " come before it");
    if (corner.point >= highest_point_) {
        highest_point_ = corner.point + 1;
        line_of_highest_ = statements_.line();
    }
    obj_.corners.push_back(corner);
}

void ObjReader::leave_out(const std::string& what) {
    const std::string cause = what + " are left out";
    const auto told = [&](const Problem& warning) { return warning.cause == cause; };
    if (std::none_of(obj_.warnings.begin(), obj_.warnings.end(), told)) {
        obj_.warnings.push_back({line_place(statements_.line()), cause});
    }
}

Obj ObjReader::finish() {
    if (highest_point_ > std::ssize(obj_.points))
        throw BadInput(line_place(line_of_highest_), "a face uses vertex " + std::to_string(highest_point_) +
                                                         ", but the file has " + std::to_string(obj_.points.size()));
    // Some programs strip the normals and leave the faces as they were.
    for (Obj::Corner& corner : obj_.corners) {
        if (corner.normal >= std::ssize(obj_.normals)) corner.normal = Obj::none;
    }
    if (obj_.faces.empty()) {
        throw BadInput(obj_.points.empty()
                           ? "the file is empty of shapes, or is no Wavefront .obj: it has no vertices and no faces"
                           : "the file has vertices but no faces; export it as a polygon mesh");
    }
    return std::move(obj_);
}

Obj read_obj(std::string_view text) {
    ObjReader reader(text);
    reader.read(std::numeric_limits<std::size_t>::max());
    return reader.finish();
}

std::string write_obj(const Obj& obj) {
    std::string out;
    append_vectors(out, "v", obj.points);
    append_vectors(out, "vn", obj.normals);
    Obj::Face last;
    for (const Obj::Face& face : obj.faces) {
        if (face.material != last.material) out += "usemtl " + obj.materials[face.material] + "\n";
        if (face.smooth != last.smooth) out += face.smooth ? "s 1\n" : "s off\n";
        out += 'f';
        for (std::size_t i = face.first; i < face.first + face.count; ++i) {
            const Obj::Corner& corner = obj.corners[i];
            out += ' ' + std::to_string(corner.point + 1);
            if (corner.normal != Obj::none) out += "//" + std::to_string(corner.normal + 1);
        }
        out += '\n';
        last = face;
    }
    return out;
}

Materials read_mtl(std::string_view text) {
    Materials materials;
    std::string name;
    std::stringstream colored;  // only those materials that state a color
    for (Statements statement(text); statement.next();) {
        if (statement.keyword() == "newmtl") name = fold(statement.name());
        if (statement.keyword() == "map_kd") materials.textured = true;
        if (statement.keyword() != "kd" || name.empty()) continue;
        const std::size_t count = statement.words().size();
        if (count != 1 && count != 3) statement.refuse("a color is three numbers from 0 to 1: red, green and blue");
        std::string numbers = statement.as_numbers().substr(2);
        numbers.pop_back();
        colored << "newmtl " << name << "\nKd" << numbers << numbers << numbers << '\n';  // one number is a gray
    }
    std::map<std::string, int> names;
    std::vector<tinyobj::material_t> all;
    tinyobj::LoadMtl(&names, &all, &colored, nullptr, nullptr);
    for (const tinyobj::material_t& material : all) materials.colors[material.name] = color_of(material.diffuse);
    return materials;
}

}  // namespace freebody
