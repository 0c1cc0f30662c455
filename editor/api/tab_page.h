#pragma once

#include "editor/api/tabs.h"
#include "editor/ui/form.h"

#include <QObject>
#include <QUrl>

namespace rw::editor {

class EditorContext;
class TabPage;

/// A kind of tab.
struct TabDefinition {
    std::string kind;
    QString icon;
    QString qml; ///< A file of the feature's folder. Its root has a required property `page`.
    /// The page of the thing of that name or id. If there is no such thing it is null, or has no title.
    std::function<std::unique_ptr<TabPage>(const std::string& name)> make;
    QString help; ///< Its page of the manual.
    bool usesPalette = false;
    /// If its fields are not in the history, Undo is off while it is in front, or it would be taken for one of those.
    bool editsProject = true;
    bool reopens = true;           ///< With the project, as it was left.
    bool outlivesDocument = false; ///< Whether it stays open when another project does.
    bool viewsScene =
        false; ///< It is another view of what the canvas shows, and counts as that for tools and commands.
};

/// What is behind one tab. All that it shows is asked for again after each edit, and each use of one of its rows.
class TabPage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by a feature")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QUrl source READ source CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* buttons READ buttonRows CONSTANT)
    Q_PROPERTY(int side MEMBER m_side NOTIFY placeChanged)
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY placeChanged)

public:
    explicit TabPage(EditorContext& editor);

    const TabDefinition& definition() const { return *m_definition; }
    QUrl source() const { return m_definition->qml; }
    /// Two pages with one key are the same tab.
    std::string key() const { return name().empty() ? m_definition->kind : m_definition->kind + ' ' + name(); }
    /// 0 on the left, and 1 on the right.
    int side() const { return m_side; }
    /// Whether it is in front on its side.
    bool isShown() const { return m_shown; }
    RowModel* buttonRows() const { return m_buttons; }

    /// What makes it again. It is empty for a kind that has only one.
    virtual std::string name() const { return {}; }
    /// Empty once its thing is gone, which closes the tab.
    virtual QString title() const = 0;
    virtual QString icon() const { return m_definition->icon; }
    virtual QString hint() const { return {}; }
    virtual void addFields(Form& /*form*/) {}
    /// Goes to something on the page, by name.
    virtual void reveal(const std::string& /*part*/) {}
    /// The table and row that an issue would be pinned to.
    virtual std::optional<std::pair<std::string, std::size_t>> currentRow() const { return std::nullopt; }

    /// Asks for its rows again, if it can be seen, and tells the inspector.
    void update();

signals:
    void changed();
    void placeChanged();

protected:
    /// Along its top. A dimmed one is disabled.
    virtual std::vector<Row> buttons() { return {}; }
    /// For what the rows share, before they are asked for.
    virtual void prepare() {}
    /// A model that update() fills.
    RowModel* newRows(std::function<std::vector<Row>()> source);

    const Project& project() const;
    bool apply(const QString& step, const Result<Project>& edited) const;
    static Row button(const QString& caption, std::function<void()> action, bool enabled = true)
    {
        return {.look = {.label = caption, .dimmed = !enabled}, .click = std::move(action)};
    }

    EditorContext& m_editor;

private:
    friend class Tabs;

    const TabDefinition* m_definition = nullptr;
    std::vector<RowModel*> m_models;
    RowModel* m_buttons;
    int m_side = 0;
    bool m_shown = false;
};

/// By its name, or by its id, which a tab keeps so as to follow a rename. Null if there is none.
template <class T>
const T* withNameOrId(const ByName<T>& things, const std::string& text)
{
    if (const Shared<T>* named = things.find(text))
        return named->get();
    const std::optional<Id> id = Id::parse(text);
    for (const auto& [name, each] : things) {
        if (each->id == id)
            return each.get();
    }
    return nullptr;
}

} // namespace rw::editor
