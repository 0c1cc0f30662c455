#include "editor/features/game/game_parts.h"
#include "importers/linked/linked_game.h"
#include <QScopedValueRollback>

namespace rw::editor {
namespace {

constexpr Switch whileDrawingSwitch{"tools/automapWhileDrawing"};

class Automapper : public QObject {
public:
    explicit Automapper(EditorContext& editor) : m_editor(editor)
    {
        connect(&editor.document, &Document::replaced, this, [this] { m_chosen.clear(); });
    }

    void run()
    {
        if (rulesFile().empty())
            return choose();
        Document& document = m_editor.document;
        const std::string room = m_editor.selection.placed()->room;
        const std::size_t steps = document.history().position();
        const QScopedValueRollback running(m_isRunning, true);
        // Or a layer that the rules add would become the current one.
        m_editor.selection.setLayer(m_editor.selection.layer()->id);
        if (document.apply(Tr::tr("Automap %1").with(room), mapped(document.committed(), {}))
            && document.history().position() == steps)
            m_editor.messages.inform(Tr::tr("The rules changed nothing"));
    }

    void choose()
    {
        m_editor.messages.chooseFiles({Tr::tr("Automapping rules"),
                                       FileRequest::Mode::File,
                                       Tr::tr("Rule maps and their lists"),
                                       {"txt", "tmx", "tmj"},
                                       [this](const std::vector<Path>& files) {
                                           m_chosen = files.front();
                                           run();
                                       }});
    }

    /// Adds what the rules make of a stroke on the current layer.
    Result<Project> follow(const Project& before, const Project& edited)
    {
        const Selection& selection = m_editor.selection;
        if (!m_editor.preferences.isOn(whileDrawingSwitch) || !selection.isEditing()
            || m_editor.viewport.tools.group() != ToolGroup::Cells || m_isRunning)
            return edited;
        const auto tilesIn = [&](const Project& project) {
            const Room* room = project.room(selection.placed()->room);
            const Layer* layer =
                room && room->size == selection.room()->size ? room->layer(selection.layer()->id) : nullptr;
            return layer ? layer->as<TileLayer>() : nullptr;
        };
        automap::Painted painted{selection.layer()->name};
        for (const Rect& area : tilesIn(before) && tilesIn(edited)
                                    ? tilesIn(before)->cells.changedCells(tilesIn(edited)->cells)
                                    : std::vector<Rect>())
            painted.cells = painted.cells.united(area);
        return painted.cells.empty() || rulesFile().empty() ? edited : mapped(edited, painted);
    }

private:
    Path rulesFile() const
    {
        return m_chosen.empty() ? usualRulesFile(m_editor.document.committed(), *m_editor.selection.room()) : m_chosen;
    }

    Result<Project> mapped(const Project& project, const std::optional<automap::Painted>& painted)
    {
        const std::string room = m_editor.selection.placed()->room;
        RW_TRY(const RuleMaps rules, readRuleMaps(m_editor.document.projectFolder(), project, room, rulesFile()));
        if (!painted && !rules.warnings.empty())
            m_editor.messages.inform(Tr::tr("The rules have warnings"), {Tr::tr("Automapping"), rules.warnings});

        IdSource ids = IdSource::random();
        return automapRoom(project, room, rules, ids, painted);
    }

    EditorContext& m_editor;
    Path m_chosen;
    bool m_isRunning = false; ///< The edit that is being applied is the rules' own.
};

} // namespace

void addAutomapping(Registrar& add, EditorContext& editor)
{
    auto& mapper = add.own<Automapper>(editor);
    editor.document.followUps.emplace_back(
        [&mapper](const Project& before, const Project& edited) { return mapper.follow(before, edited); });
    const Needs need(editor);
    const MenuPlace menu{Menu::Room, 72, Tr::tr("Automapping")};
    add.actions(
        menu,
        {{"game.automap", Tr::tr("Automap the Room"), "wand", {"Ctrl+Shift+M"}, [&mapper] { mapper.run(); }, need.room},
         {"game.automapWith", Tr::tr("Automap with Other Rules…"), "", {}, [&mapper] { mapper.choose(); }, need.room}});
    add.toggle({menu, "game.automapWhileDrawing", Tr::tr("Automap While Drawing"), "", {}, whileDrawingSwitch});
}

} // namespace rw::editor
