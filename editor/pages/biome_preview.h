#pragma once

#include "core/resolve/terrain_types.h"
#include "core/terrain/biome_sampler.h"
#include "editor/pages/sheet.h"

#include <QImage>

namespace rw::editor {

/// An endless view of a biome, which can be panned and zoomed, over a chart of each type's share of what is in view.
class BiomePreview {
public:
    BiomeSeed biomeSeed;
    std::optional<std::size_t> field; ///< The cluster whose field is shown in place of the terrain.

    void layOut(Sheet& sheet, const Biome& biome, const Project& project, double height);

private:
    struct Inputs {
        Biome biome;
        BiomeSeed biomeSeed;
        std::optional<std::size_t> field;
        Rect area;
        KnownTypes known;
        std::vector<TerrainType> types;

        bool operator==(const Inputs&) const = default;
    };
    struct Share {
        std::string type;
        QColor color;
        double part = 0;
    };

    void sample(const Inputs& inputs, const TerrainTypes& types);
    QString explain(Point cell) const;
    void drawShares(const Easel& easel, const Box& box) const;

    Vec m_corner{}; ///< The top left of the view, in cells.
    Vec m_cornerAtPress{};
    int m_scale = 8; ///< Pixels to a cell.
    std::optional<Point> m_pointed;
    Inputs m_inputs;
    std::vector<BiomeSampler::Outcome> m_outcomes;
    Array2D<std::uint8_t> m_cells{{}};
    std::vector<Share> m_shares;
    QImage m_image;
};

} // namespace rw::editor
