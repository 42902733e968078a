// Vectors and 3×3 matrices. Every sum is written out, because its order is part of a run's result.
#pragma once

#include <cmath>

namespace freebody {

inline constexpr double pi = 3.141592653589793;

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr double operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr double& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    bool operator==(const Vec3&) const = default;
};

constexpr Vec3 operator+(const Vec3& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(const Vec3& a, const Vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(const Vec3& a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator*(double s, const Vec3& a) { return {s * a.x, s * a.y, s * a.z}; }
constexpr Vec3 operator*(const Vec3& a, double s) { return s * a; }
constexpr Vec3 operator/(const Vec3& a, double s) { return {a.x / s, a.y / s, a.z / s}; }
constexpr Vec3& operator+=(Vec3& a, const Vec3& b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, const Vec3& b) { return a = a - b; }
constexpr Vec3& operator*=(Vec3& a, double s) { return a = s * a; }

constexpr double square(double x) { return x * x; }
constexpr double dot(const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(const Vec3& a, const Vec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(const Vec3& a) { return std::sqrt(dot(a, a)); }
inline bool is_finite(const Vec3& a) { return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z); }

/// The direction of `a`, or `otherwise` if it has none.
inline Vec3 unit(const Vec3& a, const Vec3& otherwise = {}) {
    const double size = length(a);
    return size > 0 ? a / size : otherwise;
}

/// The part of `a` across the unit vector `normal`.
constexpr Vec3 across(const Vec3& a, const Vec3& normal) { return a - dot(a, normal) * normal; }

/// Some unit vector at right angles to the unit vector `a`.
inline Vec3 perpendicular(const Vec3& a) {
    return unit(std::abs(a.x) < 0.6 ? across({1, 0, 0}, a) : across({0, 1, 0}, a));
}

/// A matrix by its columns; as a rotation, they are the turned x, y and z axes.
struct Mat3 {
    Vec3 x;
    Vec3 y;
    Vec3 z;

    constexpr const Vec3& operator[](int column) const { return column == 0 ? x : column == 1 ? y : z; }
    bool operator==(const Mat3&) const = default;
};

constexpr Mat3 diagonal(const Vec3& d) { return {{d.x, 0, 0}, {0, d.y, 0}, {0, 0, d.z}}; }
constexpr Mat3 transpose(const Mat3& m) {
    return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}
constexpr Vec3 operator*(const Mat3& m, const Vec3& v) { return v.x * m.x + v.y * m.y + v.z * m.z; }
constexpr Mat3 operator*(const Mat3& a, const Mat3& b) { return {a * b.x, a * b.y, a * b.z}; }
constexpr Mat3 operator*(double s, const Mat3& m) { return {s * m.x, s * m.y, s * m.z}; }
constexpr Mat3 operator+(const Mat3& a, const Mat3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }

/// a bᵀ
constexpr Mat3 outer(const Vec3& a, const Vec3& b) { return {b.x * a, b.y * a, b.z * a}; }

/// mᵀ v: for a rotation, `v` in the turned axes.
constexpr Vec3 transposed_times(const Mat3& m, const Vec3& v) { return {dot(m.x, v), dot(m.y, v), dot(m.z, v)}; }

constexpr Mat3 inverse(const Mat3& m) {
    const Mat3 cofactors{cross(m.y, m.z), cross(m.z, m.x), cross(m.x, m.y)};
    return (1 / dot(m.x, cofactors.x)) * transpose(cofactors);
}

}  // namespace freebody
