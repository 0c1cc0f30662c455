#pragma once

#include "runtime-preview/view3d/composer_3d.h"

namespace rw::editor {

/// Where the 3D view looks from, and how that moves.
class CameraRig {
public:
    enum class Mode { Orbit, Fly, Walk };

    /// What it moves in.
    struct Ground {
        const Resolver& resolver;
        const Scene& scene;
        int depth;
        runtime::Space3d space{scene};

        /// On the floor there, and so high again.
        Vec3 above(Vec inScene, double height) const;
        bool isOpen(Vec inScene) const;
    };

    Mode mode() const { return m_mode; }
    /// It stays over the same place, or to walk takes the nearest that is open.
    void setMode(Mode mode, const Ground& ground);

    /// In the scene: where it stands, or in orbit what it circles.
    Vec place() const { return m_place; }
    double facing() const { return m_facing; }
    void moveTo(Vec place) { m_place = place; }
    /// Walking, it leaves a wall for the nearest cell that is open.
    void leaveWall(const Ground& ground);
    void face(double degrees) { m_facing = degrees; }

    /// Orbits an area of the scene, and takes it all in.
    void fit(const Rect& area, const Ground& ground, Vec viewport);
    /// By degrees: to the right, and up.
    void turn(Vec degrees);
    /// By cells: to the right, up, and ahead. Walking, walls stop it.
    void move(Vec3 way, const Ground& ground);
    /// As if the scene were dragged by a share of the viewport's shorter side.
    void pan(Vec share, const Ground& ground);
    /// Nearer, by notches of a wheel.
    void approach(double notches, const Ground& ground);
    /// In cells a second.
    double speed() const { return m_mode == Mode::Orbit ? m_distance : m_mode == Mode::Fly ? 7 : 3.5; }

    runtime::Shot3d shot(const Ground& ground, Vec viewport) const;

private:
    Mode m_mode = Mode::Orbit;
    Vec m_place{};
    double m_height = 2; ///< Flying.
    double m_facing = 270;
    double m_pitch = -55;
    double m_distance = 12; ///< In orbit.
};

} // namespace rw::editor
