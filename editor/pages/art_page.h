#pragma once

#include "core/edit/art_edits.h"
#include "editor/pages/page.h"

namespace rw::editor {

/// The rows that name a tileset, sprite or rule set, say what uses it, and delete it.
void addArtHeading(Form& form, Workspace& app, ArtKind kind, const std::string& name);

/// An image cut into cells, to choose from by clicking and dragging.
struct CutImage {
    QImage image;
    Size cellSize;
    int margin = 0;
    int spacing = 0;
    std::vector<Point>& chosen;
    /// Draws over the image. It is given where a cell is.
    std::function<void(const Easel&, const std::function<Box(Point)>&)> mark;
};
void addCutImage(Sheet& sheet, const CutImage& cut);

template <class T>
class ArtPage : public Page {
public:
    ArtPage(Workspace& app, ByName<T> Project::* things, Id id) : Page(app), m_things(things), m_id(id) {}

    std::string key() const override { return icon().toStdString() + m_id.text(); }
    QString title() const override { return find(project()) ? toQt(thing().name) : ""; }

protected:
    const T& thing() const { return *find(project()); }

    Changer<T> changer() const
    {
        return [this](const Project& before, const std::function<void(T&)>& change) {
            T changed = *find(before);
            change(changed);
            return withArt(before, std::move(changed));
        };
    }

    bool change(const std::string& step, const std::function<void(T&)>& how) const
    {
        return apply(step, changer()(project(), how));
    }

private:
    const T* find(const Project& within) const { return withId(within.*m_things, m_id); }

    ByName<T> Project::* m_things;
    Id m_id;
};

} // namespace rw::editor
