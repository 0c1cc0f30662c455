#pragma once

#include "editor/api/tab_page.h"
#include "editor/features/scripts/completion.h"
#include "editor/features/scripts/lua_highlighter.h"

#include <QPointer>
#include <QQuickTextDocument>
#include <QTimer>

namespace rw::editor {

/// A script's text. What is typed becomes a step of the history after a short pause, or before any command.
class ScriptPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString lineNumbers READ lineNumbers NOTIFY textChanged)
    Q_PROPERTY(bool readOnly READ isReadOnly NOTIFY faultChanged)
    Q_PROPERTY(int faultLine MEMBER m_faultLine NOTIFY faultChanged)
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY faultChanged)
    Q_PROPERTY(rw::editor::RowModel* completions READ completions CONSTANT)

public:
    ScriptPage(EditorContext& editor, std::string script, ScriptApi api);

    std::string name() const override { return m_name; }
    QString title() const override;
    QString hint() const override;
    void addFields(Form& form) override;
    /// A line's number, and after a colon, perhaps what went wrong there.
    void reveal(const std::string& part) override;

    /// A text that is not UTF-8 would lose letters by being written again.
    bool isReadOnly() const;
    QString lineNumbers() const;
    RowModel* completions() { return &m_completions; }

    // Positions are those of the text field.
    Q_INVOKABLE void attach(QQuickTextDocument* field);
    Q_INVOKABLE void setLight(bool light);
    Q_INVOKABLE void commit();
    Q_INVOKABLE int positionOfLine(int line) const;
    /// Marks every match, and selects the first after a position, or the last before it. False if there is none.
    Q_INVOKABLE bool find(const QString& words, int from, bool backwards);
    Q_INVOKABLE void replaceAll(const QString& words, const QString& replacement);
    /// In place of the selection, as far in as the line before, or further if that opens a block.
    Q_INVOKABLE void newLine(int from, int to);
    Q_INVOKABLE void indent(int from, int to, bool outwards);
    /// Lists what could be typed at a position; with -1, nothing.
    Q_INVOKABLE void complete(int position);
    Q_INVOKABLE QString helpOf(int completion) const;

signals:
    void textChanged();
    void faultChanged();
    void selectionWanted(int from, int to);

private:
    std::vector<Row> buttons() override;
    void addToolFields(Form& form) const;
    const ScriptFolder& folder() const { return m_api == ScriptApi::Game ? gameScripts : editorScripts; }
    /// Null once it has gone.
    const Shared<Script>* stored() const;
    QString storedText() const;
    QString shownText() const;
    void follow();
    void check();
    void setFault(int line, const QString& cause);

    std::string m_name;
    ScriptApi m_api;
    QPointer<QTextDocument> m_field;
    QPointer<LuaHighlighter> m_highlighter;
    QString m_known; ///< The text as it was when the field and the project last agreed.
    QTimer m_pause;
    int m_wantedLine = 0;
    int m_faultLine = 0;
    QString m_fault;
    std::vector<Completion> m_offered;
    RowModel m_completions;
};

} // namespace rw::editor
