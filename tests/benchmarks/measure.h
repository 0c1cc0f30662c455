#pragma once

#include <functional>
#include <string_view>

namespace rw::test {

/// The fastest of a few runs.
double secondsFor(const std::function<void()>& work);

/// Prints a ratio between two things timed in this run, since times alone say more about the machine.
void report(std::string_view what, double measured, std::string_view against, double baseline);

/// On the heap.
double megabytesInUse();

/// Dabs, fills and frames in small and large rooms with auto-tiling, and packing an atlas.
void measurePainting();
/// Opening and panning large worlds in the real window.
void measureLargeWorlds();
/// Reading, scrolling and editing a long registry.
void measureTables();
/// Biomes, navmasks and paths.
void measureTerrain();
/// Crowds, idle rooms, long runs and seeking.
void measurePlaying();
/// Importing, exporting and drawing as whole commands, beside Tiled's.
void measureExports();
/// Searching many issues, and checking a large project again.
void measureIssues();
void measureSolving();

} // namespace rw::test
