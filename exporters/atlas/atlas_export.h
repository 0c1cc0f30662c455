#pragma once

#include "core/render/images.h"
#include "core/store/file_batch.h"
#include "core/store/outputs.h"

namespace rw {

struct AtlasOptions {
    std::string name = "atlas";
    int padding = 2;   ///< Between pictures.
    int extrusion = 0; ///< Copies of each picture's edge around it, against bleeding when it is filtered.
    int largestSide = 2048;
    bool usedOnly = false; ///< Leaves out the tiles that no room has.

    bool operator==(const AtlasOptions&) const = default;
};

struct AtlasPage {
    QImage image;
    Json description; ///< As TexturePacker's "JSON (Hash)".
};

struct Atlas {
    std::vector<AtlasPage> pages;
    std::size_t frames = 0;
    std::size_t pictures = 0; ///< Frames with the same pixels share one.
    double filled = 0;        ///< The share of the pages that the pictures take.
    Warnings warnings;
};

inline constexpr std::string_view nothingToPack = "there are no tiles or sprites to pack";

/// Of every tile and sprite frame that is not blank.
Result<Atlas> packAtlas(const Project& project, const AtlasOptions& options, ImageLibrary& images);

/// A PNG and a JSON file for each page.
Result<Outputs::Outcome> writeAtlas(const Atlas& atlas, const Path& folder, Clobber clobber);

} // namespace rw
