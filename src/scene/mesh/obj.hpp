// Wavefront .obj and .mtl files: their polygons and colors, by tinyobjloader. That takes a faulty number for 0, so each
// line is checked on its way there, and a faulty one is named.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "math/vec.hpp"
#include "scene/mesh/statements.hpp"
#include "scene/setup.hpp"

namespace freebody {

struct Obj {
    static constexpr int none = -1;

    struct Corner {
        int point = 0;
        int normal = none;
    };

    struct Face {
        std::size_t first = 0;  ///< its first corner
        std::size_t count = 0;
        int material = none;
        bool smooth = false;  ///< where it states no normals
    };

    std::vector<Vec3> points;
    std::vector<Vec3> normals;
    std::vector<Corner> corners;
    std::vector<Face> faces;
    std::vector<std::string> materials;
    std::vector<std::string> libraries;  ///< what each `mtllib` line says
    std::vector<Problem> warnings;       ///< of what was left out
};

/// Reads a text a few statements at a time. Throws BadInput that names the line.
class ObjReader {
public:
    /// The text is as `plain_text` gives it, and must outlive this.
    explicit ObjReader(std::string_view text) : statements_(text) {}

    /// Says whether there is more to read.
    bool read(std::size_t max_statements);

    std::size_t bytes_left() const { return statements_.bytes_left(); }

    /// Once all is read.
    Obj finish();

private:
    class Feed;

    /// Notes what tinyobjloader does not hand on. Says whether it is a statement for that to read.
    bool take_statement();
    void add_corner(int point, int normal);
    void leave_out(const std::string& what);

    Statements statements_;
    Obj obj_;
    std::map<std::string, int> material_index_;
    int material_ = Obj::none;
    bool smooth_ = false;
    int highest_point_ = 0;  ///< that a face uses; it may come later in the file, so it is checked at the end
    std::size_t line_of_highest_ = 0;
};

/// All at once.
Obj read_obj(std::string_view text);

/// Only the points, normals, faces and materials' names.
std::string write_obj(const Obj& obj);

struct Materials {
    std::map<std::string, Color> colors;  ///< each material's `Kd`, by its folded name
    bool textured = false;
};

/// The text is as `plain_text` gives it. Throws BadInput that names the line.
Materials read_mtl(std::string_view text);

}  // namespace freebody
