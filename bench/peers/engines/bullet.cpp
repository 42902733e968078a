// Bullet. Built twice: single precision (its default) and double precision.
#include <BulletDynamics/Featherstone/btMultiBody.h>
#include <BulletDynamics/Featherstone/btMultiBodyConstraintSolver.h>
#include <BulletDynamics/Featherstone/btMultiBodyDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include "peers/race.hpp"

namespace peers {
namespace {

btVector3 to(Vec v) { return btVector3(v.x, v.y, v.z); }
Vec from(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

class RigidWorld : public World {
public:
    RigidWorld(const Scene& scene, const Settings& settings) : dt_(settings.dt) {
        world_.setGravity(to({0, -scene.gravity, 0}));
        gContactBreakingThreshold = settings.get("contact_range", 0.02);  // a global; 0.02 is its initial value
        btContactSolverInfo& info = world_.getSolverInfo();
        info.m_numIterations = int(settings.get("iterations", info.m_numIterations));
        info.m_erp2 = settings.get("contact_erp", info.m_erp2);
        info.m_warmstartingFactor = settings.get("warm_start", info.m_warmstartingFactor);
        info.m_restitutionVelocityThreshold = settings.get("bounce_threshold", info.m_restitutionVelocityThreshold);
        info.m_splitImpulsePenetrationThreshold = settings.get("split_depth", info.m_splitImpulsePenetrationThreshold);
        if (settings.get("two_friction_axes", 0)) info.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;

        for (const Body& b : scene.bodies) {
            if (is_can(b))
                shapes_.emplace_back(new btCylinderShapeZ(to({b.radius, b.radius, b.half.z})));
            else if (b.radius > 0)
                shapes_.emplace_back(new btSphereShape(b.radius));
            else
                shapes_.emplace_back(new btBoxShape(to(b.half)));
            btVector3 inertia(0, 0, 0);
            if (b.mass > 0) shapes_.back()->calculateLocalInertia(b.mass, inertia);
            btRigidBody::btRigidBodyConstructionInfo def(b.mass, nullptr, shapes_.back().get(), inertia);
            const Quat q = b.start.rot;
            def.m_startWorldTransform = btTransform(btQuaternion(q.v.x, q.v.y, q.v.z, q.w), to(b.start.pos));
            def.m_friction = std::sqrt(scene.friction);  // Bullet multiplies the two bodies' values
            def.m_restitution = std::sqrt(scene.restitution);
            btRigidBody& body = *bodies_.emplace_back(new btRigidBody(def));
            body.setLinearVelocity(to(b.start.vel));
            body.setAngularVelocity(to(b.start.spin));
            if (b.mass > 0) body.setActivationState(DISABLE_DEACTIVATION);
            if (settings.get("gyro_explicit", 0)) body.setFlags(BT_ENABLE_GYROSCOPIC_FORCE_EXPLICIT);
            if (settings.get("gyro_world", 0)) body.setFlags(BT_ENABLE_GYROSCOPIC_FORCE_IMPLICIT_WORLD);
            if (scene.mount == Mount::rail) {
                body.setLinearFactor(to({1, 0, 0}));
                body.setAngularFactor(0);
            }
            world_.addRigidBody(&body);
        }
        if (scene.mount == Mount::hinge) {
            hinge_.reset(new btHingeConstraint(*bodies_[0], -to(scene.bodies[0].start.pos), to({0, 0, 1})));
            world_.addConstraint(hinge_.get());
        }
    }

    void step() override { world_.stepSimulation(dt_, 0); }

    State state(int i) const override {
        const btRigidBody& b = *bodies_[i];
        const btQuaternion q = b.getOrientation();
        return {from(b.getCenterOfMassPosition()),
                {q.w(), {q.x(), q.y(), q.z()}},
                from(b.getLinearVelocity()),
                from(b.getAngularVelocity())};
    }

private:
    double dt_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    std::unique_ptr<btHingeConstraint> hinge_;
    btDefaultCollisionConfiguration config_;
    btCollisionDispatcher dispatcher_{&config_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &config_};
};

// The pendulum on Bullet's other kind of joint: a reduced-coordinate btMultiBody.
class MultiBodyPendulum : public World {
public:
    MultiBodyPendulum(const Scene& scene, const Settings& settings)
        : dt_(settings.dt), arm_(scene.bodies[0].start.pos) {
        const Body& bob = scene.bodies[0];
        const double inertia = 0.4 * bob.mass * bob.radius * bob.radius;
        chain_.setupRevolute(0, bob.mass, to({inertia, inertia, inertia}), -1, btQuaternion::getIdentity(),
                             to({0, 0, 1}), to({}), to(arm_));
        chain_.finalizeMultiDof();
        chain_.setLinearDamping(0);
        chain_.setAngularDamping(0);
        chain_.useRK4Integration(settings.get("rk4", 0) != 0);
        world_.setGravity(to({0, -scene.gravity, 0}));
        world_.addMultiBody(&chain_);
    }

    void step() override { world_.stepSimulation(dt_, 0); }

    State state(int /*body*/) const override {
        const Quat rot = about_z(chain_.getJointPos(0));
        const Vec pos = rotate(rot, arm_), spin{0, 0, chain_.getJointVel(0)};
        return {pos, rot, cross(spin, pos), spin};
    }

private:
    double dt_;
    Vec arm_;
    btMultiBody chain_{1, 0, to({}), true, false};
    btDefaultCollisionConfiguration config_;
    btCollisionDispatcher dispatcher_{&config_};
    btDbvtBroadphase broadphase_;
    btMultiBodyConstraintSolver solver_;
    btMultiBodyDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &config_};
};

std::unique_ptr<World> make_world(const Scene& scene, const Settings& settings) {
    if (scene.mount == Mount::hinge && settings.get("multibody", 0)) return make<MultiBodyPendulum>(scene, settings);
    return make<RigidWorld>(scene, settings);
}

int run(int argc, char** argv) {
    const std::string version = "bullet-" + std::to_string(btGetVersion() / 100) + "." +
                                std::to_string(btGetVersion() % 100) + (sizeof(btScalar) == 8 ? "-double" : "-float");
    // Debian builds Bullet without BT_THREADSAFE, so it has no task scheduler.
    return run_main({version,
                     frame_step,
                     false,
                     {"", "multibody=1", "multibody=1,rk4=1", "gyro_explicit=1", "gyro_world=1",
                      "iterations=100,two_friction_axes=1,warm_start=1", "bounce_threshold=0,contact_erp=0",
                      "bounce_threshold=0,split_depth=0", "bounce_threshold=0,contact_range=0,contact_erp=0",
                      "bounce_threshold=0,contact_range=0,split_depth=0",
                      "bounce_threshold=0,contact_range=0,contact_erp=0,warm_start=0",
                      "bounce_threshold=0,contact_range=1e-6,contact_erp=0,iterations=100"},
                     make_world},
                    argc, argv);
}

}  // namespace
}  // namespace peers

int main(int argc, char** argv) { return peers::run(argc, argv); }
