#include "core/render/qt_types.h"
#include "core/render/sheet_edits.h"
#include "editor/features/assets/sprite_page.h"

namespace rw::editor {

void SpritePage::changeFrames(const QString& step, const Project& before,
                              const std::function<std::size_t(std::vector<std::pair<Point, int>>&)>& how)
{
    apply(step, changerOfCurrent()(before, [&](Animation& animation) {
              std::vector<std::pair<Point, int>> frames(animation.frames.size());
              for (std::size_t index = 0; index < frames.size(); ++index)
                  frames[index] = {animation.frames[index], animation.timeOf(index)};
              m_frame = how(frames);
              std::vector<int> times(frames.size());
              animation.frames.resize(frames.size());
              for (std::size_t index = 0; index < frames.size(); ++index)
                  std::tie(animation.frames[index], times[index]) = frames[index];
              animation.setTimes(std::move(times));
              m_picker.cells = animation.frames;
          }));
}

void SpritePage::addFrame()
{
    const Result<AddedTiles> added = duplicateFrame(project(), m_art.thing(), current()->frames[m_frame]);
    if (!added)
        return m_editor.messages.refuse(added.error());
    changeFrames(Tr::tr("Add a frame"), added->project, [&](auto& frames) {
        frames.insert(frames.begin() + static_cast<std::ptrdiff_t>(m_frame) + 1,
                      {added->first, frames[m_frame].second});
        return m_frame + 1;
    });
}

std::vector<Row> SpritePage::timelineRows()
{
    std::vector<Row> rows;
    for (std::ptrdiff_t index = 0; current() && index < std::ssize(current()->frames); ++index) {
        const auto picture = [this, sprite = m_art.thing().file,
                              region = m_art.thing().regionOf(current()->frames[index])](const PaintContext& context,
                                                                                         const Box& box) {
            const QImage sheet = m_editor.images.image(project().assets, sprite, {});
            context.drawFitted(box, sheet.copy(toQt(region).intersected(sheet.rect())));
        };
        const auto setTime = [this, index](const QString& typed) {
            changeFrames(Tr::tr("Change a frame's time"), project(), [&](auto& frames) {
                frames[index].second = typed.toInt();
                return index;
            });
        };
        const auto move = [this, index](int onto, DropSide) {
            changeFrames(Tr::tr("Move a frame"), project(), [&](auto& frames) {
                const auto moved = frames[index];
                frames.erase(frames.begin() + index);
                frames.insert(frames.begin() + onto, moved);
                return onto;
            });
        };
        const auto remove = [this, index](int) {
            changeFrames(Tr::tr("Remove a frame"), project(), [index](auto& frames) {
                frames.erase(frames.begin() + index);
                return index;
            });
        };
        const auto choose = [this, index] {
            m_frame = index;
            m_picker.cells = current()->frames;
        };
        rows.push_back({.look = {.label = Tr::tr("Frame %1").with(index + 1),
                                 .detail = QString::number(current()->timeOf(index)),
                                 .selected = std::cmp_equal(index, m_frame),
                                 .buttons = {"close"},
                                 .tips = {Tr::tr("Remove the Frame")}},
                        .click = choose,
                        .doubleClick = [this] { draw(); },
                        .pressButton = remove,
                        .commit = setTime,
                        .drawing = {picture},
                        .move = move});
    }
    return rows;
}

} // namespace rw::editor
