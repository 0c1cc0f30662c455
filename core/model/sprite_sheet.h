#pragma once

#include "core/base/id.h"
#include "core/json/json.h"
#include <algorithm>

namespace rw {

struct Animation {
    std::string name;
    std::vector<Point> frames; ///< Columns and rows of the sheet.
    int milliseconds = 120;    ///< For each frame.
    bool loops = true;
    Json extras;

    std::vector<int> times{}; ///< For each frame in place of `milliseconds`, if they differ.

    int timeOf(std::size_t frame) const { return frame < times.size() ? times[frame] : milliseconds; }
    std::vector<int> allTimes() const
    {
        std::vector<int> all = times;
        all.resize(frames.size(), milliseconds);
        return all;
    }
    void setTimes(std::vector<int> all)
    {
        milliseconds = all.empty() ? milliseconds : all.front();
        times = std::ranges::count(all, milliseconds) == std::ssize(all) ? std::vector<int>() : std::move(all);
    }
    long long length() const
    {
        long long sum = 0;
        for (std::size_t frame = 0; frame < frames.size(); ++frame)
            sum += timeOf(frame);
        return sum;
    }

    /// The first cell of the sheet if there are no frames.
    Point frameAt(long long elapsedMilliseconds) const
    {
        long long left = loops ? elapsedMilliseconds % std::max(length(), 1LL) : elapsedMilliseconds;
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            left -= timeOf(frame);
            if (left < 0 || frame + 1 == frames.size())
                return frames[frame];
        }
        return {};
    }

    bool operator==(const Animation&) const = default;
};

/// An image cut into frames. An actor, a terrain type or an object class is drawn by the sprite of its name.
struct SpriteSheet {
    Id id;
    std::string name;
    std::string file;
    Size frameSize{16, 16};
    int margin = 0;
    int spacing = 0;
    Point origin{}; ///< The point that is put at the actor's position, from the centre of a frame.
    Rect hitbox;    ///< From the top left of a frame. Empty if it has none of its own.
    std::vector<Animation> animations;
    Json extras;

    Rect regionOf(Point frame) const { return Rect::at(margin + frame * (frameSize + spacing), frameSize); }
    /// The frame that stands for the sprite where it does not move.
    Point stillFrame() const { return animations.empty() ? Point{} : animations.front().frameAt(0); }
    /// Where a frame goes for an actor at this position.
    Box boxAt(Vec position) const { return Box::at(position - Vec(frameSize) / 2.0 - Vec(origin), frameSize); }

    bool operator==(const SpriteSheet&) const = default;
};

} // namespace rw
