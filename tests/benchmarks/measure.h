#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace rw::test {

/// The fastest of a few runs.
double secondsFor(const std::function<void()>& work);

/// The fastest of many runs of each, taken in turns. Short work needs this, since a shared machine changes its pace.
std::pair<double, double> secondsInTurns(const std::function<void()>& work, const std::function<void()>& baseline);

/// What a measurement should come to. Most are ratios to its baseline.
struct Goal {
    enum class Kind { None, Times, Faster, Seconds };

    Kind kind = Kind::None;
    double amount = 0;
};

constexpr Goal atMost(double times)
{
    return {Goal::Kind::Times, times};
}
constexpr Goal fasterBy(double times)
{
    return {Goal::Kind::Faster, times};
}
constexpr Goal within(double seconds)
{
    return {Goal::Kind::Seconds, seconds};
}
/// For work that should cost the same at any size, with room for the noise of a shared machine.
inline constexpr Goal theSame = atMost(1.25);
/// For ten times the input. A tree adds a logarithm, and the processor's caches hold less of it.
inline constexpr Goal linear = atMost(15);
inline constexpr Goal immediate = within(0.1);

/// Prints a ratio between two things timed in this run, since times alone say more about the machine.
void report(std::string_view what, double measured, std::string_view against, double baseline, Goal goal = {});
/// The same for the memory of ten times the input.
void reportMemory(double megabytes, double baseline);
/// Ends the line of a figure that is not a time.
std::string verdict(std::string_view goal, bool met);

/// On the heap.
double megabytesInUse();

/// Readers and layout, whole commands, and the window, at ten times the input.
void measureGrowth();
void measureCommandGrowth();
void measureWindowGrowth();
/// Dabs, fills and frames in small and large rooms with auto-tiling, and packing an atlas.
void measureGrids();
void measureFill();
void measurePainting();
/// Dabs until they are seen in 3D, and frames of the crawler.
void measureView3d();
/// Dabs on large images and on tiles of many uses, and the memory of strokes.
void measureDrawing();
/// Opening and panning large worlds in the real window.
void measureLargeWorlds();
/// Opening and saving a game where it lies.
void measureLinkedGames();
/// Reading, scrolling and editing a long registry.
void measureTables();
/// Biomes, navmasks and paths.
void measureTerrain();
/// Crowds, idle rooms, long runs and seeking.
void measurePlaying();
/// Scripted crowds, and seeking in the scripted sample.
void measureScripts();
/// Reading and writing cells in bulk.
void measureEditorScripts();
/// Frames and steps in Chromium, beside native ones.
void measureWebPlayer();
/// Importing, exporting and drawing as whole commands, beside Tiled's.
void measureExports();
/// Searching many issues, and checking a large project again.
void measureIssues();
void measureSolving();

} // namespace rw::test
