#pragma once

#include "core/base/enum_names.h"
#include "core/render/qt_types.h"
#include "editor/ui/row_model.h"

namespace rw::editor {

/// Where a form's edits go.
struct EditTarget {
    std::function<Project()> project;
    std::function<void(const QString& step, const Result<Project>&)> apply;
    std::function<void(const Result<Project>&)> preview;
};

/// Builds rows that are fields. Committing one applies its edit as an undo step of that name. A field that is given no
/// value stands for several things that differ.
class Form {
public:
    template <class Value>
    using Edit = std::function<Result<Project>(const Project&, Value)>;

    /// The target must outlive the rows.
    explicit Form(const EditTarget& target) : m_target(target) {}

    void add(Row row) { m_rows.push_back(std::move(row)); }
    std::size_t size() const { return m_rows.size(); }
    Row& last() { return m_rows.back(); }
    /// That row and those after it.
    void indentFrom(std::size_t index)
    {
        for (Row& row : std::span(m_rows).subspan(index))
            ++row.look.indent;
    }
    /// Puts a small button at the end of a row, by default the last.
    void addIcon(const QString& icon, std::function<void()> action, std::optional<std::size_t> index = {});
    /// For a right click on a row's label.
    void addMenuLine(std::size_t index, const QString& text, std::function<void()> action);
    /// What a button does, for one that makes an edit.
    std::function<void()> applying(QString step, std::function<Result<Project>(const Project&)> edit) const;

    void heading(const QString& title);
    void button(const QString& label, const QString& caption, std::function<void()> action);
    /// A value that cannot be edited.
    void fact(const QString& label, QAnyStringView value);
    /// Across the whole width.
    void note(const QString& text);
    /// In red, across the whole width.
    void fault(QAnyStringView text);
    /// One row that says what uses a thing.
    void uses(const std::vector<std::string>& users);

    void text(const QString& label, const std::optional<std::string>& value, QString step,
              Edit<const std::string&> edit, QStringList choices = {});
    /// One of some names, or none.
    void name(const QString& label, const std::optional<std::string>& value, const std::vector<std::string>& names,
              QString step, Edit<const std::string&> edit);
    void integer(const QString& label, std::optional<int> value, QString step, Edit<int> edit);
    void number(const QString& label, std::optional<double> value, QString step, Edit<double> edit);
    /// A number that can also be dragged, in steps. The window shows each value on the way, and the last is the undo
    /// step.
    struct Range {
        double low;
        double high;
        double step;
    };
    void slider(const QString& label, double value, const Range& range, QString step, const Edit<double>& edit);
    void percent(const QString& label, std::optional<double> value, QString step, Edit<double> edit);
    void flag(const QString& label, std::optional<bool> value, QString step, Edit<bool> edit);
    /// One of some captions, which is not part of the project.
    void pick(const QString& label, const QStringList& captions, int chosen, std::function<void(int)> set);
    /// A flag that is not part of the project.
    void option(const QString& label, bool value, std::function<void(bool)> set);
    void pair(const QString& label, std::optional<Vec> value, QString step, Edit<Vec> edit);
    void wholePair(const QString& label, Point value, QString step, Edit<Point> edit);
    /// It may be left empty, for none.
    void color(const QString& label, std::optional<Color> value, QString step, Edit<std::optional<Color>> edit);

    template <class Enum, std::size_t Count>
    void choice(const QString& label, const EnumNames<Enum, Count>& spelling, Enum value, QString step,
                std::type_identity_t<Edit<Enum>> edit)
    {
        QStringList choices;
        for (const std::string_view word : spelling.words)
            choices.append(toQt(word));
        const auto byWord = [spelling, edit = std::move(edit)](const Project& project, const std::string& word) {
            return edit(project, spelling.parse(word).value());
        };
        text(label, std::string(spelling.of(value)), std::move(step), byWord, choices);
    }

    /// The same for an enum whose values have captions, in their order, and no words in files.
    template <class Enum>
    void choice(const QString& label, const QStringList& captions, Enum value, QString step,
                std::type_identity_t<Edit<Enum>> edit)
    {
        const auto byCaption = [captions, edit = std::move(edit)](const Project& project, const std::string& caption) {
            return edit(project, static_cast<Enum>(captions.indexOf(toQt(caption))));
        };
        text(label, captions[static_cast<int>(value)].toStdString(), std::move(step), byCaption, captions);
    }

    std::vector<Row> takeRows() { return std::move(m_rows); }

private:
    const EditTarget& m_target;
    std::vector<Row> m_rows;
};

/// An edit to a thing of some kind, from a change to a copy of it.
template <class T>
using Changer = std::function<Result<Project>(const Project&, const std::function<void(T&)>&)>;

/// The edit of a field that sets one part of that thing. `part` is a member, or a function that gives a reference.
template <class T, class Part>
auto setting(const Changer<T>& changer, Part part)
{
    return [changer, part](const Project& project, const auto& value) {
        return changer(project, [&](T& thing) { std::invoke(part, thing) = value; });
    };
}

/// The edit of a field that is not part of the project, and leaves that as it is.
template <class Value>
auto keeping(Value& place)
{
    return [&place](const Project& same, const auto& value) {
        place = static_cast<Value>(value);
        return Result<Project>(same);
    };
}

/// What all the things have for a part; nothing if they differ.
template <class Things, class Part>
auto common(const Things& things, Part part)
{
    const auto first = std::invoke(part, things.front());
    const bool alike =
        std::ranges::all_of(things, [&](const auto& thing) { return std::invoke(part, thing) == first; });
    return alike ? std::optional(first) : std::nullopt;
}

template <class T>
std::vector<std::string> namesOf(const ByName<T>& things)
{
    std::vector<std::string> names;
    for (const auto& [name, thing] : things)
        names.push_back(name);
    return names;
}

} // namespace rw::editor
