#include "core/navigation/navmask_text.h"
#include "editor/api/renaming.h"
#include "editor/features/layout/layout_parts.h"

namespace rw::editor {

namespace {

/// Turns the drag of a row of the project panel into a gesture on the canvas.
class SubjectCarrier {
public:
    explicit SubjectCarrier(EditorContext& editor) : m_editor(editor) {}

    void carry(const Subject& subject, QPointF where, Qt::KeyboardModifiers modifiers, bool dropped)
    {
        ToolBox& tools = m_editor.viewport.tools;
        const std::optional<PointerEvent> pointer = m_editor.viewport.pointerAt(where, modifiers);
        const bool cancelled = m_state == State::Cancelled || (m_state == State::OverCanvas && !tools.isDragging());
        m_state = cancelled && !dropped ? State::Cancelled : State::Away;
        if (cancelled || !pointer || m_editor.viewport.isRunning())
            return tools.cancel();

        const auto makeDrop = subject.kind == Subject::Kind::Room ? makeRoomDrop : makeSiteDrop;
        if (!tools.isDragging() && !tools.begin(makeDrop(tools.context(), subject.name), *pointer) && dropped)
            m_editor.messages.inform(Tr::tr("A site can be placed only in a world"));
        dropped ? tools.release(*pointer) : tools.move(*pointer);
        m_state = tools.isDragging() ? State::OverCanvas : State::Away;
    }

private:
    enum class State { Away, OverCanvas, Cancelled };

    EditorContext& m_editor;
    State m_state = State::Away;
};

Row subjectRow(EditorContext& editor, SubjectCarrier& carrier, const Subject& subject)
{
    Row row{.look = {.label = toQt(subject.name),
                     .iconName = toQt(subjectWords.of(subject.kind)),
                     .selected =
                         editor.tabs.showsCanvas() && editor.view.subject() == subject && !editor.selection.placed()},
            .click = [&editor, subject] { editor.navigator.reveal(subject); },
            .menu = renameOrDelete(editor, subject)};
    if (subject.kind != Subject::Kind::World)
        row.drag = [&carrier, subject](QPointF where, Qt::KeyboardModifiers modifiers, bool dropped) {
            carrier.carry(subject, where, modifiers, dropped);
        };
    return row;
}

std::vector<Row> roomRows(EditorContext& editor, SubjectCarrier& carrier)
{
    const Room* selected = editor.tabs.showsCanvas() ? editor.selection.room() : nullptr;
    const auto edit = [&editor] {
        if (editor.selection.placed())
            editor.viewport.tools.editRoom(RoomKey(editor.selection.placed()->key));
    };
    std::vector<Row> rows;
    rows.reserve(editor.document.project().rooms.size());
    for (const auto& [name, room] : editor.document.project().rooms) {
        const Subject subject{Subject::Kind::Room, name};
        const auto reveal = [&editor, own = name] { editor.navigator.reveal(RoomLocation{own}); };
        const auto menu = [&editor, subject, reveal, edit] {
            std::vector<Row> lines = renameOrDelete(editor, subject)();
            lines.insert(lines.begin(), menuRow(Tr::tr("Edit Room"), [reveal, edit] {
                             reveal();
                             edit();
                         }));
            return lines;
        };
        rows.push_back({.look = {.label = toQt(name),
                                 .detail = QString("%1×%2").arg(room->size.x).arg(room->size.y),
                                 .iconName = "room",
                                 .selected = selected == room.get()},
                        .click = reveal,
                        .doubleClick = edit,
                        .menu = menu,
                        .drag = [&carrier, subject](QPointF where, Qt::KeyboardModifiers modifiers, bool dropped) {
                            carrier.carry(subject, where, modifiers, dropped);
                        }});
    }
    return rows;
}

} // namespace

void addSubjectSections(Registrar& add, EditorContext& editor)
{
    auto& carrier = add.own<SubjectCarrier>(editor);
    const auto rowsOf = [&](auto things, Subject::Kind kind) {
        return [&editor, &carrier, things, kind] {
            std::vector<Row> rows;
            for (const auto& [name, thing] : editor.document.project().*things)
                rows.push_back(subjectRow(editor, carrier, {kind, name}));
            return rows;
        };
    };
    add.projectSection({10,
                        "Worlds",
                        Tr::tr("Worlds"),
                        Tr::tr("world"),
                        rowsOf(&Project::worlds, Subject::Kind::World),
                        {"site.newWorld"}});
    add.projectSection(
        {20, "Sites", Tr::tr("Sites"), Tr::tr("site"), rowsOf(&Project::sites, Subject::Kind::Site), {"site.new"}});
    add.projectSection({30,
                        "Rooms",
                        Tr::tr("Rooms"),
                        Tr::tr("room"),
                        [&] { return roomRows(editor, carrier); },
                        {"site.room", "terrain.dungeon"}});
}

} // namespace rw::editor
