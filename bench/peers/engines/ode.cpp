// Open Dynamics Engine. It has no default step or contact; 1/60 s, QuickStep and four contacts a pair are our choices.
#include <ode/ode.h>

#include "peers/race.hpp"

namespace peers {
namespace {

Vec from(const dReal* v) { return {v[0], v[1], v[2]}; }

class OdeWorld : public World {
public:
    OdeWorld(const Scene& scene, const Settings& settings) : dt_(settings.dt), direct_(settings.get("direct", 0) != 0) {
        dRandSetSeed(0);  // QuickStep shuffles its rows
        dWorldSetGravity(world_, 0, -scene.gravity, 0);
        dWorldSetERP(world_, settings.get("erp", dWorldGetERP(world_)));
        dWorldSetCFM(world_, settings.get("cfm", dWorldGetCFM(world_)));
        dWorldSetContactSurfaceLayer(world_, settings.get("surface_layer", 0));
        dWorldSetQuickStepNumIterations(world_,
                                        int(settings.get("iterations", dWorldGetQuickStepNumIterations(world_))));
        surface_.mode = dContactApprox1;  // makes mu a coefficient rather than a force limit
        if (scene.restitution > 0) surface_.mode |= dContactBounce;
        surface_.mu = scene.friction;
        surface_.bounce = scene.restitution;

        for (const Body& b : scene.bodies) add(b, scene.mount, settings);
        for (const auto& [a, b] : scene.rods) {
            const Vec from = scene.bodies[a].start.pos, to = scene.bodies[b].start.pos;
            const dJointID rod = dJointCreateDBall(world_, nullptr);
            dJointAttach(rod, bodies_[a], scene.bodies[b].mass > 0 ? bodies_[b] : nullptr);
            dJointSetDBallAnchor1(rod, from.x, from.y, from.z);
            dJointSetDBallAnchor2(rod, to.x, to.y, to.z);
        }

        if (settings.threads > 1) {
            threading_ = dThreadingAllocateMultiThreadedImplementation();
            pool_ = dThreadingAllocateThreadPool(settings.threads, 0, dAllocateFlagBasicData, nullptr);
            dThreadingThreadPoolServeMultiThreadedImplementation(pool_, threading_);
            dWorldSetStepThreadingImplementation(world_, dThreadingImplementationGetFunctions(threading_), threading_);
        }
    }

    ~OdeWorld() override {
        if (threading_) {
            dThreadingImplementationShutdownProcessing(threading_);
            dThreadingFreeThreadPool(pool_);
            dWorldSetStepThreadingImplementation(world_, nullptr, nullptr);
            dThreadingFreeImplementation(threading_);
        }
        dJointGroupDestroy(contacts_);
        dSpaceDestroy(space_);
        dWorldDestroy(world_);
    }

    void step() override {
        dSpaceCollide(space_, this,
                      [](void* self, dGeomID a, dGeomID b) { static_cast<OdeWorld*>(self)->collide(a, b); });
        if (direct_)
            dWorldStep(world_, dt_);
        else
            dWorldQuickStep(world_, dt_);
        dJointGroupEmpty(contacts_);
    }

    State state(int i) const override {
        const dBodyID b = bodies_[i];
        const dReal* q = dBodyGetQuaternion(b);
        return {
            from(dBodyGetPosition(b)), {q[0], from(q + 1)}, from(dBodyGetLinearVel(b)), from(dBodyGetAngularVel(b))};
    }

private:
    void add(const Body& b, Mount mount, const Settings& settings) {
        const Vec size = 2 * b.half;
        const State& s = b.start;
        const dGeomID geom = is_can(b)      ? dCreateCylinder(space_, b.radius, size.z)
                             : b.radius > 0 ? dCreateSphere(space_, b.radius)
                                            : dCreateBox(space_, size.x, size.y, size.z);
        const dBodyID body = b.mass > 0 ? dBodyCreate(world_) : nullptr;
        if (body) dGeomSetBody(geom, body);
        const dQuaternion q{s.rot.w, s.rot.v.x, s.rot.v.y, s.rot.v.z};
        dGeomSetPosition(geom, s.pos.x, s.pos.y, s.pos.z);
        dGeomSetQuaternion(geom, q);
        if (!body) return;

        dMass mass;
        if (is_can(b))
            dMassSetCylinderTotal(&mass, b.mass, 3, b.radius, size.z);
        else if (b.radius > 0)
            dMassSetSphereTotal(&mass, b.mass, b.radius);
        else
            dMassSetBoxTotal(&mass, b.mass, size.x, size.y, size.z);
        dBodySetMass(body, &mass);
        dBodySetLinearVel(body, s.vel.x, s.vel.y, s.vel.z);
        dBodySetAngularVel(body, s.spin.x, s.spin.y, s.spin.z);
        dBodySetFiniteRotationMode(body, int(settings.get("finite_rotation", 0)));
        if (mount == Mount::hinge) {
            const dJointID hinge = dJointCreateHinge(world_, nullptr);
            dJointAttach(hinge, body, nullptr);
            dJointSetHingeAnchor(hinge, 0, 0, 0);
            dJointSetHingeAxis(hinge, 0, 0, 1);
        } else if (mount == Mount::rail) {
            const dJointID slider = dJointCreateSlider(world_, nullptr);
            dJointAttach(slider, body, nullptr);
            dJointSetSliderAxis(slider, 1, 0, 0);
        }
        bodies_.push_back(body);
    }

    void collide(dGeomID a, dGeomID b) {
        const dBodyID first = dGeomGetBody(a), second = dGeomGetBody(b);
        if (!first && !second) return;
        dContactGeom points[4];
        const int count = dCollide(a, b, 4, points, sizeof points[0]);
        for (int i = 0; i < count; ++i) {
            const dContact contact{surface_, points[i], {}};
            dJointAttach(dJointCreateContact(world_, contacts_, &contact), first, second);
        }
    }

    double dt_;
    bool direct_;
    dWorldID world_ = dWorldCreate();
    dSpaceID space_ = dHashSpaceCreate(nullptr);
    dJointGroupID contacts_ = dJointGroupCreate(0);
    dSurfaceParameters surface_{};
    std::vector<dBodyID> bodies_;
    dThreadingImplementationID threading_ = nullptr;
    dThreadingThreadPoolID pool_ = nullptr;
};

int run(int argc, char** argv) {
    dInitODE();
    const int status = run_main(
        {"ode-" dODE_VERSION + std::string(sizeof(dReal) == 8 ? "-double" : "-float"),
         frame_step,
         true,
         {"", "iterations=200", "direct=1", "direct=1,finite_rotation=1", "direct=1,erp=0", "direct=1,erp=0.01",
          "direct=1,erp=1", "direct=1,surface_layer=0.001", "erp=0", "erp=1,cfm=0.1", "erp=1,cfm=1", "erp=0,cfm=0.1"},
         make<OdeWorld>,
         true},
        argc, argv);
    dCloseODE();
    return status;
}

}  // namespace
}  // namespace peers

int main(int argc, char** argv) { return peers::run(argc, argv); }
