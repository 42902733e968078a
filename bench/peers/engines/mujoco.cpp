// MuJoCo. It has no restitution coefficient: e = 1 becomes an undamped contact spring.
#include <mujoco/mujoco.h>

#include "peers/race.hpp"

namespace peers {
namespace {

Vec from(const mjtNum* v) { return {v[0], v[1], v[2]}; }
std::ostream& operator<<(std::ostream& out, Vec v) { return out << v.x << ' ' << v.y << ' ' << v.z; }

std::string to_xml(const Scene& scene, const Settings& settings) {
    std::ostringstream xml;
    xml.precision(17);
    xml << "<mujoco><size memory='" << 16 + scene.bodies.size() << "M'/><default><geom";
    if (scene.friction > 0)
        xml << " friction='" << scene.friction << "'";
    else
        xml << " condim='1'";
    if (scene.restitution > 0)
        xml << " solref='" << -settings.get("stiffness", 1000) << " 0'";
    else if (const double t = settings.get("time_constant", 0))
        xml << " solref='" << t << " 1'";
    if (const double d = settings.get("impedance", 0)) xml << " solimp='" << d << ' ' << d << " 0.001'";
    xml << "/></default><worldbody>";
    for (const Body& b : scene.bodies) {
        const State& s = b.start;
        auto pose = [&] { xml << " pos='" << s.pos << "' quat='" << s.rot.w << ' ' << s.rot.v << "'"; };
        if (b.mass > 0) {
            xml << "<body";
            pose();
            if (scene.mount == Mount::free) xml << "><freejoint/>";
            if (scene.mount == Mount::rail) xml << "><joint type='slide' axis='1 0 0'/>";
            if (scene.mount == Mount::hinge) xml << "><joint axis='0 0 1' pos='" << -1 * s.pos << "'/>";
            xml << "<geom mass='" << b.mass << "'";
        } else {
            xml << "<geom";
            pose();
        }
        if (is_can(b))
            xml << " type='cylinder' size='" << b.radius << ' ' << b.half.z << "'/>";
        else if (b.radius > 0)
            xml << " size='" << b.radius << "'/>";
        else
            xml << " type='box' size='" << b.half << "'/>";
        if (b.mass > 0) xml << "</body>";
    }
    xml << "</worldbody></mujoco>";
    return xml.str();
}

class MujocoWorld : public World {
public:
    MujocoWorld(const Scene& scene, const Settings& settings) : scene_(scene) {
        char error[512] = "";
        mjSpec* spec = mj_parseXMLString(to_xml(scene, settings).c_str(), nullptr, error, sizeof error);
        model_ = spec ? mj_compile(spec, nullptr) : nullptr;
        if (!model_) {
            std::fprintf(stderr, "mujoco: %s\n", spec ? mjs_getError(spec) : error);
            std::exit(1);
        }
        mj_deleteSpec(spec);

        mjOption& opt = model_->opt;
        opt.timestep = settings.dt;
        opt.gravity[1] = -scene.gravity;
        opt.gravity[2] = 0;
        if (settings.get("rk4", 0)) opt.integrator = mjINT_RK4;
        if (settings.get("implicitfast", 0)) opt.integrator = mjINT_IMPLICITFAST;
        if (settings.get("elliptic", 0)) opt.cone = mjCONE_ELLIPTIC;
        opt.impratio = settings.get("impratio", opt.impratio);
        opt.noslip_iterations = int(settings.get("noslip", 0));

        data_ = mj_makeData(model_);
        for (int i = 0; i < model_->njnt; ++i) {
            const State& s = scene.bodies[i].start;
            const Vec w = unrotate(s.rot, s.spin);
            const mjtNum velocity[6] = {s.vel.x, s.vel.y, s.vel.z, w.x, w.y, w.z};
            if (scene.mount == Mount::free) mju_copy(data_->qvel + 6 * i, velocity, 6);
            if (scene.mount == Mount::rail) data_->qvel[i] = s.vel.x;
        }
        if (settings.threads > 1) mju_threadpool(data_, settings.threads - 1);  // the caller works too
    }

    ~MujocoWorld() override {
        mj_deleteData(data_);
        mj_deleteModel(model_);
    }

    void step() override { mj_step(model_, data_); }

    State state(int i) const override {
        // After a warning MuJoCo has dropped contacts or reset the scene, so the state means nothing.
        const Vec bad{no_value, no_value, no_value};
        for (const mjWarningStat& warning : data_->warning)
            if (warning.number > 0) return {bad, {}, bad, bad};

        const Vec home = scene_.bodies[i].start.pos;
        if (scene_.mount == Mount::rail) return {home + Vec{data_->qpos[i]}, {}, {data_->qvel[i]}, {}};
        if (scene_.mount == Mount::hinge) {
            const Quat rot = about_z(data_->qpos[0]);
            const Vec pos = rotate(rot, home), spin{0, 0, data_->qvel[0]};
            return {pos, rot, cross(spin, pos), spin};
        }
        const mjtNum *q = data_->qpos + 7 * i, *v = data_->qvel + 6 * i;
        const Quat rot{q[3], from(q + 4)};
        return {from(q), rot, from(v), rotate(rot, from(v + 3))};
    }

private:
    Scene scene_;
    mjModel* model_;
    mjData* data_;
};

int run(int argc, char** argv) {
    mju_user_warning = [](const char* text) { std::fprintf(stderr, "mujoco: %s\n", text); };
    return run_main({std::string("mujoco-") + mj_versionString() + "-double",
                     0.002,
                     true,
                     {"",
                      "rk4=1",
                      "implicitfast=1",
                      "elliptic=1,noslip=20",
                      "rk4=1,elliptic=1",
                      "rk4=1,elliptic=1,impratio=100",
                      "rk4=1,elliptic=1,noslip=20",
                      "rk4=1,elliptic=1,impedance=0.9999,time_constant=0.002",
                      "rk4=1,elliptic=1,impedance=0.9999,time_constant=0.002,noslip=20",
                      "rk4=1,stiffness=1e4,impedance=0.9999",
                      "rk4=1,stiffness=1e5,impedance=0.9999",
                      "rk4=1,stiffness=1e6,impedance=0.9999",
                      "stiffness=1e5",
                      "stiffness=1e6",
                      "rk4=1,stiffness=1e5",
                      "rk4=1,stiffness=1e6",
                      "rk4=1,stiffness=1e4,impedance=0.001",
                      "rk4=1,stiffness=1e5,impedance=0.001",
                      "rk4=1,stiffness=3e5,impedance=0.001",
                      "stiffness=1e6,impedance=0.001"},
                     make<MujocoWorld>},
                    argc, argv);
}

}  // namespace
}  // namespace peers

int main(int argc, char** argv) { return peers::run(argc, argv); }
