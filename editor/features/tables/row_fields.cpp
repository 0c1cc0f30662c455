#include "core/base/text.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/edit/script_edits.h"
#include "core/json/json_scanner.h"
#include "core/json/json_splice.h"
#include "core/registry/cell_text.h"
#include "core/registry/column_edits.h"
#include "core/registry/validation.h"
#include "editor/features/tables/cell_choices.h"
#include "editor/features/tables/table_page.h"
#include "editor/features/tables/table_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

/// Rows for the parts of a cell that holds JSON, as a value or as text. An edit changes only that part's characters.
class Structure {
public:
    using Rewrite = std::function<Result<Project>(const Project&, const std::string& text)>;

    Structure(Form& form, EditorContext& editor, std::string text, Rewrite rewrite)
        : m_form(form), m_editor(editor), m_text(std::move(text)), m_rewrite(std::move(rewrite))
    {
    }

    void add(const QString& label, const Json& holder, int depth)
    {
        constexpr std::size_t mostRows = 300;
        m_form.fact(label,
                    holder.isArray() ? countOf(holder.items().size(), "item") : countOf(holder.items().size(), "key"));
        m_form.last().look.indent = depth;
        m_form.addIcon("plus", adding(holder));
        for (std::size_t index = 0; index < holder.items().size() && m_form.size() < mostRows; ++index) {
            const Json& item = holder.items()[index];
            const QString name = holder.isObject() ? toQt(holder.keys()[index]) : QString("[%1]").arg(index);
            const std::size_t row = m_form.size();
            if (item.isArray() || item.isObject())
                add(name, item, depth + 1);
            else
                addLeaf(name, item, holder.offset(), index, depth + 1);
            m_form.addIcon(
                "close",
                m_form.applying(Tr::tr("Remove a part of a cell"),
                                [rewrite = m_rewrite, text = m_text, at = holder.offset(), index](
                                    const Project& project) { return rewrite(project, withoutItem(text, at, index)); }),
                row);
        }
    }

private:
    void addLeaf(const QString& name, const Json& item, std::size_t at, std::size_t index, int depth)
    {
        const Column kind{name.toStdString(), item.isString()                     ? "string"
                                              : item.kind() == Json::Kind::Number ? "number"
                                                                                  : ""};
        m_form.text(
            name, cellText(item), Tr::tr("Change a part of a cell"),
            [rewrite = m_rewrite, text = m_text, kind, at, index](const Project& project, const std::string& typed) {
                return parseCell(kind, typed).and_then([&](const Json& value) {
                    return rewrite(project, withItemReplaced(text, at, index, toText(value)));
                });
            });
        m_form.last().look.indent = depth;
    }

    /// A list gets a copy of its last item, which is likely the shape that is wanted.
    std::function<void()> adding(const Json& holder) const
    {
        const auto insert = [&editor = m_editor, rewrite = m_rewrite, text = m_text, at = holder.offset(),
                             count = holder.items().size()](const std::string& item) {
            editor.document.apply(Tr::tr("Add a part to a cell"),
                                  rewrite(editor.document.committed(), withItemInserted(text, at, count, item)));
        };
        if (holder.isArray())
            return [insert, item = holder.empty() ? "null" : toText(holder.items().back())] { insert(item); };
        return [&editor = m_editor, insert] {
            editor.messages.prompt(Tr::tr("Add a key, named:"), "",
                                   [insert](const std::string& key) { insert(toText(key) + ": null"); });
        };
    }

    Form& m_form;
    EditorContext& m_editor;
    std::string m_text;
    Rewrite m_rewrite;
};

void addStructure(Form& form, TablePage& page, std::size_t row, std::size_t column)
{
    EditorContext& editor = page.editor();
    const Table& table = page.model.table();
    const Json value = table.cell(row, column);
    const std::string text = value.isString() ? value.text() : table.cellSource(row, column);
    const Json parsed = parseJson(text).value_or(Json());
    if (!parsed.isArray() && !parsed.isObject())
        return;
    form.heading(Tr::tr("Cell"));
    Structure(form, editor, text,
              [name = page.model.name(), row, column, inText = value.isString()](const Project& project,
                                                                                 const std::string& changed) {
                  return setCell(project, name, row, column, inText ? Json(changed) : Json::verbatim(changed));
              })
        .add(toQt(table.columns()[column].name), parsed, 0);
}

void addOverrides(Form& form, TablePage& page, std::size_t row)
{
    constexpr std::size_t most = 30;
    const std::span<const SpawnOverride> all = page.overridesOf(row);
    if (!all.empty())
        form.heading(Tr::tr("Spawns with values of their own"));
    for (const SpawnOverride& each : all.first(std::min(all.size(), most))) {
        form.fact(toQt(each.column), Tr::tr("%1, for %2 in %3").with(toText(each.value), each.label, each.room));
        form.last().look.selected = true;
        form.addIcon("right", [&navigator = page.editor().navigator, each] {
            navigator.reveal(RoomLocation{each.room, {}, each.object});
        });
    }
    if (all.size() > most)
        form.note(Tr::tr("And %1 more.").with(all.size() - most));
}

void addSpread(Form& form, const RegistryModel& model, std::size_t column)
{
    const Spread* spread = model.spreadOf(column);
    if (!spread)
        return;
    const auto draw = [shown = *spread, own = model.hasCurrent()
                                                  ? model.cellAt(model.current()).number()
                                                  : std::nullopt](const PaintContext& context, const Box& box) {
        shown.draw(context, {box.x, box.y, box.width, box.height - 20}, own);
        context.drawText({box.x, box.bottom() - 18, box.width, 18}, shown.summary(), context.colors.muted,
                         Qt::AlignLeft);
    };
    form.add(
        {.look = {.label = Tr::tr("Spread"), .detail = spread->summary(), .control = "drawing"}, .drawing = {draw}});
}

void addCell(Form& form, TablePage& page, std::size_t row, std::size_t index)
{
    EditorContext& editor = page.editor();
    constexpr std::size_t longestList = 500;
    const Project& project = editor.document.project();
    const std::string name = page.model.name();
    const Column column = page.model.table().columns()[index];
    const Json value = page.model.table().cell(row, index);
    const QString step = Tr::tr("Set %1 in %2").with(column.name, name);
    const auto set = [name, row, index](const Project& before, const Json& changed) {
        return setCellAndUses(before, name, row, index, changed);
    };
    const auto typed = [column, set](const Project& before, const std::string& text) {
        return parseCell(column, text).and_then([&](const Json& changed) { return set(before, changed); });
    };
    const std::optional<Reference> reference = referenceOf(project, name, index);
    const bool listed = !reference || project.registry(reference->target)->table.rows.size() <= longestList;
    const std::vector<Suggestion> choices = listed ? choicesOf(project, name, index) : std::vector<Suggestion>();
    if (column.type == "boolean") {
        form.flag(toQt(column.name), value.isNull() ? std::nullopt : std::optional(value.isTrue()), step, set);
    } else if (Color::parse(value.text()) || (value.isNull() && column.name.ends_with("color"))) {
        form.color(toQt(column.name), Color::parse(value.text()), step,
                   [set](const Project& before, std::optional<Color> color) {
                       return set(before, color ? Json(color->text()) : Json());
                   });
    } else if (!choices.empty()) {
        const auto labelOf = [](const Suggestion& choice) {
            return choice.meaning.empty() ? cellText(choice.value) : choice.meaning + " · " + cellText(choice.value);
        };
        std::vector<std::string> labels(choices.size());
        std::ranges::transform(choices, labels.begin(), labelOf);
        const auto chosen = std::ranges::find(choices, value, &Suggestion::value);
        form.name(toQt(column.name), chosen == choices.end() ? cellText(value) : labelOf(*chosen), labels, step,
                  [choices, labelOf, set](const Project& before, const std::string& label) {
                      const auto found = std::ranges::find(choices, label, labelOf);
                      return set(before, found == choices.end() ? Json() : found->value);
                  });
    } else if (cellText(value).size() > 2000 || value.text().find('\n') != std::string::npos) {
        form.fact(toQt(column.name), shownText(value).toStdString());
    } else {
        form.text(toQt(column.name), cellText(value), step, typed);
        form.last().look.control = value.isNull() ? "null" : "";
    }
    if (reference && !value.isNull())
        form.addIcon("right", [&page, index] { goToTarget(page, index); });
    if (const std::string fault = faultOfCell(column, value); !fault.empty())
        form.fault(fault);
}

void addColumn(Form& form, TablePage& page, std::size_t index)
{
    EditorContext& editor = page.editor();
    const std::string name = page.model.name();
    const Column column = page.model.table().columns()[index];
    QStringList types;
    for (const std::string_view type : columnTypes)
        types.append(toQt(type));
    form.heading(Tr::tr("Column %1").with(page.model.table().frame->cellOf(index)));
    form.add({.look = {.label = Tr::tr("Column name"), .detail = toQt(column.name)},
              .commit = [&editor, name, index, column](const QString& typed) {
                  changeColumns(editor, name, Tr::tr("Rename %1").with(column.name), index,
                                Tr::tr("A game that finds this column by its name will no longer find it."),
                                [=](const Project& project) {
                                    return renameColumn(project, name, index, typed.trimmed().toStdString());
                                });
              }});
    form.add({.look = {.label = Tr::tr("Column type"), .detail = toQt(column.type), .choices = types},
              .commit = [&editor, name, index, column](const QString& type) {
                  changeColumns(editor, name, Tr::tr("Change the type of %1").with(column.name), index,
                                Tr::tr("A game that reads this column will get values of another type."),
                                [=](const Project& project) {
                                    return withColumnRetyped(project.registry(name)->table, index, type.toStdString())
                                        .and_then([&](const Table& table) { return withTable(project, name, table); });
                                });
              }});
    if (const std::optional<Reference> reference = referenceOf(editor.document.project(), name, index))
        form.fact(Tr::tr("Refers to"), reference->target);
    addSpread(form, page.model, index);
}

} // namespace

void addRowFields(Form& form, TablePage& page)
{
    const RegistryModel& model = page.model;
    if (model.size().x == 0)
        return;
    const std::size_t column = model.columnAt(model.current().x);
    if (const std::optional<std::size_t> id = model.table().findColumn("id");
        id && model.hasCurrent() && model.name() == eventsTable)
        form.button(Tr::tr("Commands"), Tr::tr("Edit as a List"),
                    [&navigator = page.editor().navigator,
                     event = model.table().cell(model.rowAt(model.current().y), *id).text()] {
                        navigator.reveal(TabLocation{"event", event});
                    });
    if (model.hasCurrent())
        addStructure(form, page, model.rowAt(model.current().y), column);
    addColumn(form, page, column);
    if (!model.hasCurrent())
        return;
    const std::size_t row = model.rowAt(model.current().y);
    addOverrides(form, page, row);
    form.heading(Tr::tr("Row %1").with(row));
    if (const Json id = model.table().rowId(row); !id.isNull())
        form.fact(Tr::tr("Record id"), id.text());
    for (int x = 0; x < model.size().x; ++x)
        addCell(form, page, row, model.columnAt(x));
}

} // namespace rw::editor
