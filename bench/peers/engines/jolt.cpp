// Jolt Physics.
#include <Jolt/Jolt.h>  // must precede the other Jolt headers

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include "peers/race.hpp"

namespace peers {
namespace {

JPH::Vec3 to(Vec v) { return {float(v.x), float(v.y), float(v.z)}; }
Vec from(JPH::Vec3 v) { return {v.GetX(), v.GetY(), v.GetZ()}; }

// Layer 0 is static and layer 1 moves, in both the object and the broad-phase numbering.
struct Layers : JPH::BroadPhaseLayerInterface {
    JPH::uint GetNumBroadPhaseLayers() const override { return 2; }
    JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer(JPH::uint8(layer));
    }
};

class JoltWorld : public World {
public:
    JoltWorld(const Scene& scene, const Settings& settings)
        : dt_(float(settings.dt)),
          capacity_(JPH::uint(scene.bodies.size()) * 16 + 1024),
          scratch_((16u << 20) + capacity_ * 2048),
          jobs_(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, settings.threads - 1) {  // the caller works too
        system_.Init(JPH::uint(scene.bodies.size()), 0, capacity_, capacity_, layers_, any_broad_phase_, any_pair_);
        system_.SetGravity(to({0, -scene.gravity, 0}));
        JPH::PhysicsSettings p;
        p.mAllowSleeping = false;
        p.mNumVelocitySteps = JPH::uint(settings.get("velocity_steps", p.mNumVelocitySteps));
        p.mNumPositionSteps = JPH::uint(settings.get("position_steps", p.mNumPositionSteps));
        p.mBaumgarte = float(settings.get("baumgarte", p.mBaumgarte));
        p.mPenetrationSlop = float(settings.get("slop", p.mPenetrationSlop));
        p.mSpeculativeContactDistance = float(settings.get("speculative", p.mSpeculativeContactDistance));
        p.mMinVelocityForRestitution = float(settings.get("bounce_threshold", p.mMinVelocityForRestitution));
        p.mConstraintWarmStart = settings.get("warm_start", 1) != 0;
        system_.SetPhysicsSettings(p);

        JPH::BodyInterface& api = system_.GetBodyInterfaceNoLock();
        for (const Body& b : scene.bodies) {
            const bool moving = b.mass > 0;
            JPH::RefConst<JPH::Shape> shape;
            if (is_can(b))  // Jolt's stands along y
                shape = new JPH::RotatedTranslatedShape(JPH::Vec3::sZero(),
                                                        JPH::Quat::sRotation(JPH::Vec3::sAxisX(), float(pi / 2)),
                                                        new JPH::CylinderShape(float(b.half.z), float(b.radius)));
            else if (b.radius > 0)
                shape = new JPH::SphereShape(float(b.radius));
            else
                shape = new JPH::BoxShape(to(b.half));
            JPH::BodyCreationSettings def(shape, to(b.start.pos),
                                          JPH::Quat(JPH::Vec4(to(b.start.rot.v), float(b.start.rot.w))),
                                          moving ? JPH::EMotionType::Dynamic : JPH::EMotionType::Static, moving);
            def.mFriction = float(scene.friction);  // Jolt takes the geometric mean of a pair
            def.mRestitution = float(scene.restitution);
            def.mLinearDamping = def.mAngularDamping = 0;
            def.mLinearVelocity = to(b.start.vel);
            def.mAngularVelocity = to(b.start.spin);
            def.mMaxAngularVelocity = float(settings.get("max_spin", def.mMaxAngularVelocity));
            def.mApplyGyroscopicForce = settings.get("gyro", 0) != 0;
            if (moving) {
                def.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
                def.mMassPropertiesOverride.mMass = float(b.mass);
                if (scene.mount == Mount::rail) def.mAllowedDOFs = JPH::EAllowedDOFs::TranslationX;
                if (settings.get("linear_cast", 0)) def.mMotionQuality = JPH::EMotionQuality::LinearCast;
            }
            bodies_.push_back(api.CreateBody(def));
            api.AddBody(bodies_.back()->GetID(), moving ? JPH::EActivation::Activate : JPH::EActivation::DontActivate);
        }
        if (scene.mount == Mount::hinge) {
            JPH::HingeConstraintSettings hinge;  // anchored at the world origin by default
            hinge.mHingeAxis1 = hinge.mHingeAxis2 = JPH::Vec3::sAxisZ();
            system_.AddConstraint(hinge.Create(JPH::Body::sFixedToWorld, *bodies_[0]));
        }
        for (const auto& [a, b] : scene.rods) {
            JPH::DistanceConstraintSettings rod;
            rod.mPoint1 = bodies_[a]->GetPosition();
            rod.mPoint2 = bodies_[b]->GetPosition();
            system_.AddConstraint(rod.Create(*bodies_[a], *bodies_[b]));
        }
        system_.OptimizeBroadPhase();
    }

    void step() override {
        if (system_.Update(dt_, 1, &scratch_, &jobs_) == JPH::EPhysicsUpdateError::None) return;
        std::fputs("jolt: contact buffers overflowed\n", stderr);
        std::exit(1);
    }

    State state(int i) const override {
        const JPH::Body& b = *bodies_[i];
        const JPH::Quat q = b.GetRotation();
        return {from(b.GetPosition()),
                {q.GetW(), from(q.GetXYZ())},
                from(b.GetLinearVelocity()),
                from(b.GetAngularVelocity())};
    }

private:
    float dt_;
    JPH::uint capacity_;
    JPH::TempAllocatorImpl scratch_;
    JPH::JobSystemThreadPool jobs_;
    Layers layers_;
    JPH::ObjectVsBroadPhaseLayerFilter any_broad_phase_;
    JPH::ObjectLayerPairFilter any_pair_;
    JPH::PhysicsSystem system_;
    std::vector<JPH::Body*> bodies_;
};

int run(int argc, char** argv) {
    JPH::RegisterDefaultAllocator();
    JPH::Factory factory;
    JPH::Factory::sInstance = &factory;
    JPH::RegisterTypes();
    const std::string version = "jolt-" + std::to_string(JPH_VERSION_MAJOR) + "." + std::to_string(JPH_VERSION_MINOR) +
                                "." + std::to_string(JPH_VERSION_PATCH) + "-float";
    const int status = run_main(
        {version,
         frame_step,
         true,
         {"", "gyro=1", "max_spin=1000", "max_spin=1000,velocity_steps=50,position_steps=10,slop=0", "position_steps=0",
          "baumgarte=1", "baumgarte=0.02", "bounce_threshold=0", "bounce_threshold=0,speculative=0",
          "bounce_threshold=0,speculative=0,position_steps=0", "bounce_threshold=0,linear_cast=1",
          "bounce_threshold=0,velocity_steps=100", "bounce_threshold=0,velocity_steps=1,warm_start=0"},
         make<JoltWorld>,
         true},
        argc, argv);
    JPH::UnregisterTypes();
    return status;
}

}  // namespace
}  // namespace peers

int main(int argc, char** argv) { return peers::run(argc, argv); }
