#include "editor/registry/row_fields.h"

#include "core/base/text.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/json/json_scanner.h"
#include "core/json/json_splice.h"
#include "core/registry/cell_text.h"
#include "core/registry/column_edits.h"
#include "core/registry/validation.h"
#include "editor/actions/table_actions.h"
#include "editor/registry/cell_choices.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

/// Rows for the parts of a cell that holds JSON, as a value or as text. An edit changes only that part's characters.
class Structure {
public:
    using Rewrite = std::function<Result<Project>(const Project&, const std::string& text)>;

    Structure(Form& form, Workspace& app, std::string text, Rewrite rewrite)
        : m_form(form), m_app(app), m_text(std::move(text)), m_rewrite(std::move(rewrite))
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
                m_form.applying("Remove a part of a cell",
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
            name, cellText(item), "Change a part of a cell",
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
        const auto insert = [&app = m_app, rewrite = m_rewrite, text = m_text, at = holder.offset(),
                             count = holder.items().size()](const std::string& item) {
            app.document.apply("Add a part to a cell",
                               rewrite(app.document.committed(), withItemInserted(text, at, count, item)));
        };
        if (holder.isArray())
            return [insert, item = holder.empty() ? "null" : toText(holder.items().back())] { insert(item); };
        return [&app = m_app, insert] {
            app.messages.prompt("Add a key, named:", "",
                                [insert](const std::string& key) { insert(toText(key) + ": null"); });
        };
    }

    Form& m_form;
    Workspace& m_app;
    std::string m_text;
    Rewrite m_rewrite;
};

void addStructure(Form& form, Workspace& app, std::size_t row, std::size_t column)
{
    const Table& table = app.table.table();
    const Json value = table.cell(row, column);
    const std::string text = value.isString() ? value.text() : table.cellSource(row, column);
    const Json parsed = parseJson(text).value_or(Json());
    if (!parsed.isArray() && !parsed.isObject())
        return;
    form.heading("Cell");
    Structure(form, app, text,
              [name = app.table.name(), row, column, inText = value.isString()](const Project& project,
                                                                                const std::string& changed) {
                  return setCell(project, name, row, column, inText ? Json(changed) : Json::verbatim(changed));
              })
        .add(toQt(table.columns()[column].name), parsed, 0);
}

void addCell(Form& form, Workspace& app, std::size_t row, std::size_t index)
{
    constexpr std::size_t longestList = 500;
    const Project& project = app.document.project();
    const std::string name = app.table.name();
    const Column column = app.table.table().columns()[index];
    const Json value = app.table.table().cell(row, index);
    const std::string step = fmt::format("Set {} in {}", column.name, name);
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
        form.addIcon("right", [&app, index] { goToTarget(app, index); });
    if (const std::string fault = faultOfCell(column, value); !fault.empty())
        form.fault(fault);
}

void addColumn(Form& form, Workspace& app, std::size_t index)
{
    const std::string name = app.table.name();
    const Column column = app.table.table().columns()[index];
    QStringList types;
    for (const std::string_view type : columnTypes)
        types.append(toQt(type));
    form.heading(QString("Column %1").arg(app.table.table().frame->cellOf(index)));
    form.add({.look = {.label = "Column name", .detail = toQt(column.name)},
              .commit = [&app, name, index, column](const QString& typed) {
                  changeColumns(app, "Rename " + column.name, index,
                                "A game that finds this column by its name will no longer find it.",
                                [=](const Project& project) {
                                    return renameColumn(project, name, index, typed.trimmed().toStdString());
                                });
              }});
    form.add({.look = {.label = "Column type", .detail = toQt(column.type), .choices = types},
              .commit = [&app, name, index, column](const QString& type) {
                  changeColumns(app, "Change the type of " + column.name, index,
                                "A game that reads this column will get values of another type.",
                                [=](const Project& project) {
                                    return withColumnRetyped(project.registry(name)->table, index, type.toStdString())
                                        .and_then([&](const Table& table) { return withTable(project, name, table); });
                                });
              }});
    if (const std::optional<Reference> reference = referenceOf(app.document.project(), name, index))
        form.fact("Refers to", reference->target);
}

} // namespace

void addRowFields(Form& form, Workspace& app)
{
    const RegistryModel& model = app.table;
    if (model.size().x == 0)
        return;
    const std::size_t column = model.columnAt(model.current().x);
    if (model.hasCurrent())
        addStructure(form, app, model.rowAt(model.current().y), column);
    addColumn(form, app, column);
    if (!model.hasCurrent())
        return;
    const std::size_t row = model.rowAt(model.current().y);
    form.heading(QString("Row %1").arg(row));
    if (const Json id = model.table().rowId(row); !id.isNull())
        form.fact("Record id", id.text());
    for (int x = 0; x < model.size().x; ++x)
        addCell(form, app, row, model.columnAt(x));
}

} // namespace rw::editor
