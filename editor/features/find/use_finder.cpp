#include "editor/features/find/use_finder.h"

#include "core/base/text.h"
#include "core/edit/references.h"
#include "core/render/tile_art.h"
#include "editor/ui/paint_context.h"

namespace rw::editor {

namespace {

QString textOfOperand(const UseQuery& operand)
{
    if (const Tile* tile = std::get_if<Tile>(&operand))
        return tile->tileset.empty()     ? QString()
               : tile->key.image.empty() ? Phrase("%1 %2, %3").with(tile->tileset, tile->key.column, tile->key.row)
                                         : toQt(tile->key.image);
    const auto* terrain = std::get_if<TerrainUse>(&operand);
    const auto* kind = std::get_if<ClassUse>(&operand);
    return toQt(terrain ? terrain->key : kind ? kind->name : std::get<ValueUse>(operand).value);
}

std::array<std::array<UseQuery, 2>, 4> emptyOperands()
{
    return {{{Tile{}, Tile{}}, {TerrainUse{}, TerrainUse{}}, {ClassUse{}, ClassUse{}}, {ValueUse{}, ValueUse{}}}};
}

Row rowOfUse(EditorContext& editor, const FoundUse& use)
{
    struct Place {
        const char* icon;
        const char* tab;
    };
    // By FoundUse::Holder.
    constexpr Place places[] = {{"room", ""},      {"tiles", "tileset"},   {"rules", "rules"}, {"biome", "biome"},
                                {"duplicate", ""}, {"objects", "classes"}, {"layers", ""}};
    const Place& place = places[static_cast<int>(use.holder)];
    const auto go = [&editor, use, tab = std::string(place.tab)] {
        if (use.holder == FoundUse::Holder::Room) {
            editor.navigator.reveal(RoomLocation{use.name, use.position, use.object});
            if (const Room* room = editor.selection.room(); room && room->layer(use.layer))
                editor.selection.setLayer(use.layer);
        } else if (tab.empty()) {
            editor.docks.show(use.holder == FoundUse::Holder::Stamp ? "stamps" : "layers");
        } else {
            editor.navigator.reveal(TabLocation{tab, use.name, use.name});
        }
    };
    return {.look = {.label = use.part.empty() ? toQt(use.name) : Phrase("%1  ▸  %2").with(use.name, use.part),
                     .detail = use.count > 1 ? Phrase("×%1").with(use.count)
                               : use.position
                                   ? Phrase("%1, %2").with(std::lround(use.position->x), std::lround(use.position->y))
                                   : QString(),
                     .iconName = use.object ? "objects" : place.icon},
            .click = go};
}

} // namespace

UseFinder::UseFinder(EditorContext& editor) : m_editor(editor), m_operands(emptyOperands())
{
    connect(&editor.document, &Document::replaced, this, [this] {
        m_operands = emptyOperands();
        search();
    });
    connect(&editor.document, &Document::stateChanged, this, [this] {
        if (m_follows)
            search();
    });
    showOperands();
}

void UseFinder::setKind(int kind)
{
    m_kind = std::clamp<int>(kind, Tiles, Values);
    search();
}

void UseFinder::setPropertyName(const QString& name)
{
    std::get<ValueUse>(m_operands[Values][0]).property = name.toStdString();
    search();
}

QStringList UseFinder::choices() const
{
    const NamesInUse& used = m_editor.viewport.palette.namesInUse();
    std::set<std::string> names;
    if (m_kind == Terrain) {
        names = used.terrain();
        for (const TerrainType& type : m_editor.document.resolver().terrainTypes().all())
            names.insert(type.key);
    } else if (m_kind == Classes) {
        for (const auto& [name, objects] : used.classes())
            names.insert(name);
        for (const auto& [name, definition] : m_editor.document.project().settings->allClasses())
            names.insert(name);
    }
    QStringList list;
    for (const std::string& name : names)
        list.append(toQt(name));
    return list;
}

void UseFinder::setOperand(int which, const QString& text)
{
    UseQuery& operand = m_operands[m_kind].at(which);
    if (m_kind == Terrain)
        operand = TerrainUse{text.toStdString()};
    else if (m_kind == Classes)
        operand = ClassUse{text.toStdString()};
    else if (m_kind == Values)
        std::get<ValueUse>(operand).value = text.toStdString();
    search();
}

void UseFinder::takePaletteTile(int which)
{
    if (const std::optional<Tile> tile = m_editor.viewport.palette.tile()) {
        m_operands[Tiles][which] = Tile{tile->tileset, tile->key};
        return search();
    }
    m_editor.docks.show("tiles");
    m_editor.messages.inform(Tr::tr("Choose a tile in the palette, and then press this again"));
}

void UseFinder::findCurrent()
{
    const Palette& palette = m_editor.viewport.palette;
    const std::vector<const Object*> objects = m_editor.selection.objects();
    if (!objects.empty() && !objects.back()->className.empty())
        find(ClassUse{objects.back()->className});
    else if (m_editor.selection.isEditing() && palette.kind() == Palette::Terrain)
        find(TerrainUse{palette.terrain()});
    else if (m_editor.selection.isEditing() && palette.kind() == Palette::Classes)
        find(ClassUse{palette.className()});
    else
        find(palette.tile() && m_editor.selection.isEditing() ? *palette.tile() : sought());
}

void UseFinder::find(const UseQuery& query)
{
    m_kind = static_cast<int>(query.index());
    m_operands[m_kind][0] = query;
    search();
    m_editor.docks.show("uses");
}

void UseFinder::showOperands()
{
    std::vector<Row> rows;
    for (const UseQuery& operand : m_operands[m_kind]) {
        Row& row =
            rows.emplace_back(Row{.look = {.label = textOfOperand(operand)},
                                  .click = [this, which = static_cast<int>(rows.size())] { takePaletteTile(which); }});
        if (const Tile* tile = std::get_if<Tile>(&operand); tile && !tile->tileset.empty())
            row.drawing = {[&editor = m_editor, shown = *tile](const PaintContext& context, const Box& box) {
                drawTileIcon(context.painter, editor.document.project(), shown, box, editor.images);
            }};
    }
    m_operandRows.setRows(std::move(rows));
    emit changed();
}

void UseFinder::search()
{
    m_follows = !textOfOperand(sought()).isEmpty();
    m_job.cancel();
    if (m_follows)
        m_job.start([project = m_editor.document.committed(),
                     query = sought()](const CancelToken&) { return findUses(project, query); },
                    [this](const std::vector<FoundUse>& found) { showUses(found, Tr::tr("%1, in %2")); });
    else
        showUses({}, {});
    showOperands();
}

void UseFinder::showUses(const std::vector<FoundUse>& found, const Phrase& summary)
{
    m_count = 0;
    std::set<std::pair<FoundUse::Holder, std::string>> holders;
    for (const FoundUse& use : found) {
        m_count += use.count;
        holders.emplace(use.holder, use.name);
    }
    m_summary = summary.isEmpty() ? QString()
                : m_count == 0    ? Tr::tr("No uses")
                                  : summary.with(countOf(m_count, "use"), countOf(holders.size(), "place"));
    m_uses.setRows(static_cast<int>(found.size()), -1, [&editor = m_editor, found](int row) {
        return row < std::ssize(found) ? rowOfUse(editor, found[row]) : Row();
    });
    emit changed();
}

bool UseFinder::canReplace() const
{
    return m_follows && m_count > 0 && (m_kind == Values || !textOfOperand(m_operands[m_kind][1]).isEmpty());
}

void UseFinder::replaceAll()
{
    const UseQuery replacement = m_operands[m_kind][1];
    const Result<ReplacedUses> replaced = replaceUses(m_editor.document.committed(), sought(), replacement);
    if (!m_editor.document.apply(Tr::tr("Replace %1 with %2").with(textOfOperand(sought()), textOfOperand(replacement)),
                                 replaced.map([](const ReplacedUses& each) { return each.project; })))
        return;
    // What was changed stays listed, to be clicked through.
    m_job.cancel();
    showUses(replaced->uses, Tr::tr("Replaced %1, in %2"));
    m_count = 0;
    emit changed();
}

void UseFinder::showUsesOfRow(const CellLocation& row)
{
    const std::vector<Use> found = usesOfRows(m_editor.document.project(), row.table, {row.row});
    m_follows = false;
    m_job.cancel();
    m_summary = Tr::tr("Row %1 of %2 has %3").with(row.row, row.table, countOf(found.size(), "use"));
    m_uses.setRows(static_cast<int>(found.size()), -1, [&editor = m_editor, found](int index) {
        const Use use = index < std::ssize(found) ? found[index] : Use();
        return Row{.look = {.label = toQt(use.text),
                            .iconName = !use.table.empty()  ? "table"
                                        : !use.room.empty() ? "room"
                                                            : "note"},
                   .click = [&editor, use] {
                       editor.navigator.reveal(use.table.empty() ? Location(RoomLocation{use.room})
                                                                 : CellLocation{use.table, use.row, use.column});
                   }};
    });
    emit changed();
    m_editor.docks.show("uses");
}

} // namespace rw::editor
