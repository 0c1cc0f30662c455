#include "editor/features/pixels/image_page.h"

#include "core/geometry/shapes.h"
#include "core/render/image_edits.h"
#include "core/render/qt_types.h"
#include "core/render/sheet_edits.h"
#include "editor/features/pixels/pixel_parts.h"

namespace rw::editor {

ImagePage::ImagePage(EditorContext& editor, PixelSession& session, std::string file)
    : TabPage(editor), m_session(session), m_file(std::move(file))
{
    connect(&camera, &Camera::changed, this, &ImagePage::lookChanged);
    connect(&session, &PixelSession::changed, this, &ImagePage::lookChanged);
    connect(&editor, &EditorContext::refreshed, this, &ImagePage::lookChanged);
    connect(&editor.document, &Document::changed, this, &ImagePage::lookChanged);
    // An undo in the middle of a stroke pulls the ground from under it.
    connect(&editor.document, &Document::stateChanged, this, [this] {
        cancel();
        if (!m_selection.area().empty())
            m_selection.follow(pixels());
    });
    connect(&editor.tabs, &Tabs::currentChanged, this, &ImagePage::cancel);
}

QString ImagePage::title() const
{
    return m_editor.document.hasProject() && project().assets.contains(m_file) ? toQt(Path(m_file).filename().string())
                                                                               : "";
}

QString ImagePage::hint() const
{
    const QString common = Tr::tr("The wheel zooms, and Space or the middle button pans");
    switch (m_session.brush.tool) {
    case PixelTool::Select:
        return Tr::tr("Drag to select, or click for a whole tile  ·  Drag the selection to move it, with Ctrl to copy "
                      "it  ·  %1")
            .with(common);
    case PixelTool::Fill:
    case PixelTool::Replace:
        return Tr::tr("Click to change a colour within its tile, or with Shift in the whole image  ·  %1").with(common);
    case PixelTool::Picker:
        return Tr::tr("Click to take a colour, or right-click to take the second  ·  %1").with(common);
    case PixelTool::Pencil:
    case PixelTool::Eraser:
        return Tr::tr("The right button draws in the second colour  ·  Alt picks a colour  ·  Shift joins to the last "
                      "point  ·  %1")
            .with(common);
    default:
        return Tr::tr("Drag, with Shift to keep it even  ·  Alt picks a colour  ·  %1").with(common);
    }
}

QString ImagePage::fault() const
{
    const Result<Pixels> image = pixelsOf(project(), m_file);
    return image ? "" : toQt(image.error().text());
}

QString ImagePage::position() const
{
    const QString zoom = Tr::tr("%1 %").with(std::lround(camera.zoom() * 100));
    const Size selected = m_selection.area().size();
    return (selected.x > 0 ? Tr::tr("%1 × %2 selected  ·  ").with(selected.x, selected.y) : "")
           + (m_hovered ? Phrase("%1, %2  ·  %3").with(m_hovered->x, m_hovered->y, zoom) : zoom);
}

Pixels ImagePage::pixels() const
{
    return pixelsOf(m_editor.document.committed(), m_file).value_or(Pixels());
}

SheetGrid ImagePage::grid() const
{
    return gridOfImage(project(), m_file, m_size);
}

const SpriteSheet* ImagePage::sprite() const
{
    for (const auto& [own, each] : project().sprites) {
        if (each->file == m_file)
            return each.get();
    }
    return nullptr;
}

void ImagePage::prepare()
{
    if (m_editor.tabs.current() == this)
        m_session.follow(m_file);
    const Size before = std::exchange(m_size, pixels().size);
    camera.setExtent(Rect::at({}, m_size));
    if (before != m_size && (before == Size() || camera.isFitted()))
        camera.jumpToFit(Rect::at({}, m_size));
}

void ImagePage::reveal(const std::string& part)
{
    prepare();
    if (const std::optional<Vec> cell = parsePair(part)) {
        m_cell = floored(*cell);
        camera.jumpToFit(grid().regionOf(m_cell).grown(grid().cellSize.x / 2));
    }
}

std::vector<Row> ImagePage::buttons()
{
    if (canBeDrawnOn(m_file) || !fault().isEmpty())
        return {};
    return {button(Tr::tr("Read Only: Make a PNG Copy…"), [this] { checkWritable(); })};
}

bool ImagePage::checkWritable()
{
    if (!canBeDrawnOn(m_file))
        offerPngCopy(m_editor, m_file, [&tabs = m_editor.tabs](const std::string& copy) { tabs.show("image", copy); });
    return canBeDrawnOn(m_file);
}

void ImagePage::addFields(Form& form)
{
    const QString step = Tr::tr("Resize %1").with(title());
    const auto growing = [&](Size by) {
        return form.applying(step, [file = m_file, cells = grid(), by](const Project& before) {
            return grownSheet(before, file, cells, by);
        });
    };
    form.heading(Tr::tr("Image"));
    form.fact(Tr::tr("File"), m_file);
    form.wholePair(Tr::tr("Size"), m_size, step,
                   [file = m_file](const Project& before, Size size) { return resizedImage(before, file, size); });
    form.button(Tr::tr("Grow"), Tr::tr("Add a Column"), growing({1, 0}));
    form.button("", Tr::tr("Add a Row"), growing({0, 1}));
    form.button(Tr::tr("Elsewhere"), Tr::tr("Open in Another Editor…"),
                [this] { openInAnotherEditor(m_editor, m_file); });
    form.uses(assetUses(project())[m_file]);
}

void ImagePage::select(const Rect& area)
{
    m_selection.select(area.intersected(Rect::at({}, m_size)));
    m_editor.refresh();
}

void ImagePage::edit(const QString& step, const std::function<Pixels(PixelSelection&, const Pixels&)>& change)
{
    cancel();
    if (checkWritable())
        apply(step, withPixels(m_editor.document.committed(), m_file, change(m_selection, pixels())));
}

Point ImagePage::placeFor(Size size) const
{
    const Point wanted = !m_selection.area().empty() ? m_selection.area().origin()
                         : size == grid().cellSize && m_hovered
                             ? grid().regionOf(grid().cellAt(*m_hovered)).origin()
                             : m_hovered.value_or(floored(camera.pose().centre)) - size / 2;
    return glm::max(glm::min(wanted, m_size - size), Point(0));
}

} // namespace rw::editor
