#include "scene/mesh/obj.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Whether a word is in a list that has a space on both sides of each.
bool is_among(const std::string& word, std::string_view list) {
    return list.find(" " + word + " ") != std::string_view::npos;
}

constexpr std::string_view of_no_account =
    " o g mg vp usemap maplib lod bevel c_interp d_interp shadow_obj trace_obj ctech stech ";
constexpr std::string_view free_form = " cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con ";

Vec3 vector_of(const Statements& statement) {
    constexpr double largest = 1e30;
    const Vec3 vector{statement.number(0), statement.number(1), statement.number(2)};
    if (length(vector) > largest) statement.refuse("its numbers are too large");
    return vector;
}

void append_vectors(std::string& out, const char* keyword, const std::vector<Vec3>& vectors) {
    for (const Vec3& vector : vectors) {
        out += keyword;
        for (int axis = 0; axis < 3; ++axis) append_number(out += ' ', vector[axis]);
        out += '\n';
    }
}

Color color_of(const Statements& statement) {
    const std::size_t count = statement.words().size();
    if (count != 1 && count != 3) statement.refuse("a color is three numbers from 0 to 1: red, green and blue");
    std::array<double, 3> parts{};
    for (std::size_t i = 0; i < parts.size(); ++i) parts[i] = statement.number(i % count);
    // A little over 1 is a bright colour; far over it, the file counts to 255.
    const double full = *std::max_element(parts.begin(), parts.end()) > 2 ? 255 : 1;
    const auto byte = [&](double part) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(part / full, 0.0, 1.0)));
    };
    return {byte(parts[0]), byte(parts[1]), byte(parts[2])};
}

}  // namespace

bool ObjReader::read(std::size_t max_statements) {
    for (std::size_t i = 0; i < max_statements; ++i) {
        if (!statements_.next()) return false;
        read_statement();
    }
    return true;
}

void ObjReader::read_statement() {
    const std::string& keyword = statements_.keyword();
    const std::size_t count = statements_.words().size();
    if (keyword == "v") {
        read_point();
    } else if (keyword == "f" || keyword == "fo") {
        read_face();
    } else if (keyword == "vn") {
        if (count != 3) statements_.refuse("a normal needs three numbers, not " + std::to_string(count));
        obj_.normals.push_back(vector_of(statements_));
    } else if (keyword == "vt") {
        ++texture_points_;
    } else if (keyword == "usemtl") {
        const std::string name = statements_.name();
        const auto [entry, is_new] = material_index_.emplace(name, static_cast<int>(obj_.materials.size()));
        if (is_new) obj_.materials.push_back(name);
        material_ = entry->second;
    } else if (keyword == "mtllib") {
        if (count > 0) obj_.libraries.push_back(statements_.name());
    } else if (keyword == "s") {
        smooth_ = count > 0 && !is_among(fold(statements_.words()[0]), " 0 off ");
    } else if (keyword == "l" || keyword == "p") {
        leave_out("lines and lone points");
    } else if (is_among(keyword, free_form)) {
        leave_out("free-form curves and surfaces");
    } else if (!is_among(keyword, of_no_account)) {
        statements_.refuse(in_quotes(keyword) + " does not start a line of a Wavefront .obj file");
    }
}

void ObjReader::read_point() {
    // A weight may follow, or a colour with or without its opacity.
    const std::size_t count = statements_.words().size();
    if (count < 3 || count == 5 || count > 7) {
        statements_.refuse("a vertex needs three numbers, not " + std::to_string(count));
    }
    obj_.points.push_back(vector_of(statements_));
    for (std::size_t i = 3; i < count; ++i) statements_.number(i);
    if (count > 4) leave_out("the colors of vertices");
}

void ObjReader::read_face() {
    constexpr std::size_t max_corners = 2000;  // cutting a face into triangles slows with their square
    const std::size_t count = statements_.words().size();
    if (count < 3) statements_.refuse("a face needs at least three corners, not " + std::to_string(count));
    if (count > max_corners) statements_.refuse("a face has more than the limit of 2,000 corners");
    obj_.faces.push_back({obj_.corners.size(), count, material_, smooth_});
    for (const std::string_view word : statements_.words()) obj_.corners.push_back(corner_of(word));
}

Obj::Corner ObjReader::corner_of(std::string_view word) {
    const auto take_part = [&] {
        const std::string_view part = word.substr(0, word.find('/'));
        word.remove_prefix(std::min(part.size() + 1, word.size()));
        return part;
    };
    Obj::Corner corner{index_of(take_part(), obj_.points.size(), points_needed_, "vertex")};
    const std::string_view texture = take_part();
    if (!texture.empty()) index_of(texture, texture_points_, texture_points_needed_, "texture point");
    if (!word.empty()) corner.normal = index_of(word, obj_.normals.size(), normals_needed_, "normal");
    return corner;
}

int ObjReader::index_of(std::string_view digits, std::size_t so_far, Need& need, const char* noun) {
    int number = 0;
    const auto parses = [&](std::string_view text) {
        if (text.starts_with('+')) text.remove_prefix(1);
        const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
        return result.ec == std::errc() && result.ptr == text.data() + text.size();
    };
    if (!parses(digits) && !parses(plain_signs(digits))) {
        statements_.refuse(in_quotes(digits) + " is not the number of a " + noun);
    }
    if (number == 0) statements_.refuse(std::string("a face uses ") + noun + " 0, but they are counted from 1");
    const std::int64_t place = number > 0 ? number : static_cast<std::int64_t>(so_far) + number + 1;
    if (place < 1) {
        statements_.refuse(std::string("a face counts back to ") + noun + " " + std::to_string(number) + ", but only " +
                           std::to_string(so_far) + " come before it");
    }
    if (place > need.count) need = {place, statements_.line()};
    return static_cast<int>(place - 1);
}

void ObjReader::leave_out(const std::string& what) {
    const std::string cause = what + " are left out";
    const auto told = [&](const Problem& warning) { return warning.cause == cause; };
    if (std::none_of(obj_.warnings.begin(), obj_.warnings.end(), told)) {
        obj_.warnings.push_back({line_place(statements_.line()), cause});
    }
}

Obj ObjReader::finish() {
    const auto check = [](const Need& need, std::size_t count, const std::string& noun) {
        if (need.count <= static_cast<std::int64_t>(count)) return;
        throw BadInput(line_place(need.line), "a face uses " + noun + " " + std::to_string(need.count) +
                                                  ", but the file has " + std::to_string(count));
    };
    check(points_needed_, obj_.points.size(), "vertex");
    check(normals_needed_, obj_.normals.size(), "normal");
    // Some programs strip the texture points and leave the faces as they were.
    if (texture_points_ > 0) check(texture_points_needed_, texture_points_, "texture point");
    if (obj_.faces.empty()) {
        throw BadInput(obj_.points.empty() ? "the file is empty of shapes: it has no vertices and no faces"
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
    std::optional<std::string> name;
    for (Statements statement(text); statement.next();) {
        if (statement.keyword() == "newmtl") name = fold(statement.name());
        if (statement.keyword() == "map_kd") materials.textured = true;
        if (statement.keyword() != "kd") continue;
        if (!name) statement.refuse("a color comes before any \"newmtl\"");
        materials.colors[*name] = color_of(statement);
    }
    return materials;
}

}  // namespace freebody
