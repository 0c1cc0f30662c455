#include "core/base/limits.h"
#include "core/render/image_edits.h"
#include "editor/features/pixels/image_page.h"

#include <QClipboard>
#include <QMimeData>

namespace rw::editor {
namespace {

class PixelCommands : public SelectionCommands {
public:
    using SelectionCommands::SelectionCommands;

    bool apply() const override { return page() != nullptr; }
    bool canCopy() const override { return !page()->selection().area().empty(); }
    bool canPaste() const override
    {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        return data && data->hasImage();
    }

    void copy() override
    {
        const PixelBlock block = page()->selection().block(page()->pixels());
        const Pixels alone = withBlock({block.area.size()}, block, {});
        QGuiApplication::clipboard()->setImage(imageOf(alone, alone.area()));
    }

    void paste() override
    {
        const QImage image = QGuiApplication::clipboard()->image();
        if (image.isNull() || std::max(image.width(), image.height()) > limits::imageSide)
            return m_editor.messages.refuse(Tr::tr("the picture on the clipboard cannot be read, or is too large"));
        const Pixels pasted = pixelsIn(image);
        put(Tr::tr("Paste pixels"), blockOf(pasted, pasted.area()), page()->placeFor(pasted.size));
    }

    void duplicate() override
    {
        const Rect area = page()->selection().area();
        put(Tr::tr("Duplicate pixels"), page()->selection().block(page()->pixels()),
            area.origin() + Point(area.width, 0));
    }

    void remove() override { page()->edit(Tr::tr("Delete pixels"), &PixelSelection::clear); }
    void selectAll() override { page()->select(page()->pixels().area()); }

    void nudge(Point direction, bool /*byPixel*/) override
    {
        page()->edit(Tr::tr("Move pixels"), [direction](PixelSelection& selection, const Pixels& image) {
            return selection.moveTo(image, selection.area().origin() + direction);
        });
    }

private:
    ImagePage* page() const { return m_editor.tabs.pageAs<ImagePage>(); }

    void put(const QString& step, PixelBlock block, Point at)
    {
        block.area = Rect::at(at, block.area.size());
        page()->session()->brush.tool = PixelTool::Select;
        page()->edit(step, [&block](PixelSelection& selection, const Pixels& image) {
            return selection.paste(image, std::move(block));
        });
    }
};

} // namespace

std::unique_ptr<SelectionCommands> makePixelCommands(EditorContext& editor)
{
    return std::make_unique<PixelCommands>(editor);
}

} // namespace rw::editor
