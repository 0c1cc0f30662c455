#pragma once

#include "core/resolve/terrain_types.h"
#include "core/terrain/biome_sampler.h"
#include "editor/ui/row_model.h"

#include <QImage>
#include <QObject>

namespace rw::editor {

/// An endless view of a biome, which can be panned and zoomed, and each type's share of what is in view.
class BiomePreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* picture READ picture CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* shares READ shares CONSTANT)
    Q_PROPERTY(QString pointed READ pointed NOTIFY changed)

public:
    BiomeSeed biomeSeed;
    std::optional<std::size_t> field; ///< The cluster whose field is shown in place of the terrain.

    RowModel* picture() { return &m_picture; }
    RowModel* shares() { return &m_shares; }
    /// Which rule chose the cell under the mouse.
    QString pointed() const;
    void show(const Biome& biome, const Project& project);

    // All are in the pixels of the picture.
    Q_INVOKABLE void resize(QSizeF size);
    Q_INVOKABLE void panBy(QPointF pixels);
    Q_INVOKABLE void pointAt(QPointF point, int zoomSteps);

signals:
    void changed();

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

    void update();
    void sample(const Inputs& inputs, const TerrainTypes& types);

    Biome m_biome;
    Project m_project;
    Vec m_size{120, 120};
    Vec m_corner{};  ///< The top left of the view, in cells.
    int m_scale = 8; ///< Pixels to a cell.
    std::optional<Point> m_pointed;

    Inputs m_inputs;
    std::vector<BiomeSampler::Outcome> m_outcomes;
    Array2D<std::uint8_t> m_cells{{}};
    QImage m_image;
    RowModel m_picture;
    RowModel m_shares;
};

} // namespace rw::editor
