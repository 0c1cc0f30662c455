#include "editor/features/scripts/script_page.h"

#include "core/edit/script_edits.h"
#include "core/render/qt_types.h"
#include "editor/api/editor_context.h"
#include "editor/scripting/tools.h"
#include "editor/ui/tr.h"
#include "runtime-preview/scripting/machine.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

namespace rw::editor {

namespace {

constexpr int indentWidth = 4;

QTextCursor selecting(QTextDocument* field, int from, int to)
{
    QTextCursor cursor(field);
    cursor.setPosition(from);
    cursor.setPosition(to, QTextCursor::KeepAnchor);
    return cursor;
}

QString lineBefore(const QTextDocument& field, int position)
{
    const QTextBlock block = field.findBlock(position);
    return block.text().left(position - block.position());
}

} // namespace

ScriptPage::ScriptPage(EditorContext& editor, std::string script, ScriptApi api)
    : TabPage(editor), m_name(std::move(script)), m_api(api)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&m_pause, &QTimer::timeout, this, &ScriptPage::commit);
    connect(&editor.actions, &ActionRegistry::aboutToRun, this, &ScriptPage::commit);
    connect(&editor.document, &Document::stateChanged, this, &ScriptPage::follow);
}

QString ScriptPage::title() const
{
    return stored() ? toQt(m_name + ".lua") : QString();
}

QString ScriptPage::hint() const
{
    return m_api == ScriptApi::Editor
               ? Tr::tr("The Tools menu and the checks take each change as you type  ·  Ctrl+Space completes  ·  "
                        "Ctrl+F finds")
               : Tr::tr("A running game takes each change as you type  ·  Ctrl+Space completes  ·  Ctrl+F finds");
}

std::vector<Row> ScriptPage::buttons()
{
    const tools::Tool tool = m_api == ScriptApi::Editor ? tools::describeTool(project(), m_name) : tools::Tool();
    std::vector<Row> rows;
    for (const auto& [has, caption, verb] :
         {std::tuple(tool.isCommand, Tr::tr("Run"), "run"), {tool.isGenerator, Tr::tr("Preview"), "generate"}}) {
        if (has && m_name.find('/') == std::string::npos)
            rows.push_back(button(
                caption, [&actions = m_editor.actions, id = QString("editorScripts.%1.%2").arg(verb, toQt(m_name))] {
                    actions.named(id)->trigger();
                }));
    }
    return rows;
}

void ScriptPage::addToolFields(Form& form) const
{
    const tools::Tool tool = tools::describeTool(project(), m_name);
    QStringList offers;
    for (const auto& [has, words] : {std::pair(tool.isCommand, Tr::tr("a command")),
                                     {tool.isCheck, Tr::tr("a check")},
                                     {tool.isGenerator, Tr::tr("a generator")},
                                     {tool.isFormat, Tr::tr("an export format")}}) {
        if (has)
            offers.append(words);
    }
    form.heading(Tr::tr("Editor script"));
    form.fact(Tr::tr("File"), editorScripts.fileOf(m_name));
    form.fact(Tr::tr("Adds"), m_name.find('/') != std::string::npos ? Tr::tr("what others require")
                              : offers.empty()                      ? Tr::tr("nothing")
                                                                    : offers.join(", "));
    form.heading(Tr::tr("It may return a table of"));
    for (const ApiEntry& entry : scriptApi(m_api)) {
        if (entry.owner == "Tool" && !entry.name.empty())
            form.note(toQt(entry.name + ": " + entry.help).remove('`'));
    }
}

void ScriptPage::addFields(Form& form)
{
    if (m_api == ScriptApi::Editor)
        return addToolFields(form);
    const PlaySettings& play = project().settings->play;
    form.heading(Tr::tr("Script"));
    form.fact(Tr::tr("File"), scriptFile(m_name));
    QStringList owners;
    if (isBehaviour(m_name) && project().scriptOf(m_name) == m_name)
        owners.append(toQt(m_name));
    for (const auto* bindings : {&play.classScripts, &play.layerScripts}) {
        for (const auto& [owner, script] : *bindings) {
            if (script == m_name)
                owners.append(bindings == &play.layerScripts ? Tr::tr("the layer %1").with(owner) : toQt(owner));
        }
    }
    form.fact(Tr::tr("Belongs to"), m_name == gameScript ? Tr::tr("the game")
                                    : owners.empty()     ? Tr::tr("whatever requires it")
                                                         : owners.join(", "));
    form.heading(Tr::tr("Hooks"));
    for (const ApiEntry& entry : scriptApi(m_api)) {
        if (entry.owner == "Script" && runtime::hookWords.parse(entry.name))
            form.note(toQt(entry.name + ": " + entry.help).remove('`'));
    }
}

const Shared<Script>* ScriptPage::stored() const
{
    return (m_editor.document.committed().*folder().scripts).find(m_name);
}

QString ScriptPage::storedText() const
{
    const Shared<Script>* script = stored();
    return script ? toQt((*script)->text).replace("\r\n", "\n").replace('\r', '\n') : m_known;
}

bool ScriptPage::isReadOnly() const
{
    const Shared<Script>* script = stored();
    return script && !QByteArrayView((*script)->text).isValidUtf8();
}

QString ScriptPage::shownText() const
{
    return m_field ? m_field->toRawText().replace(QChar::ParagraphSeparator, '\n') : m_known;
}

void ScriptPage::attach(QQuickTextDocument* field)
{
    m_field = field->textDocument();
    m_field->setPlainText(m_known = storedText());
    m_highlighter = new LuaHighlighter(m_field);
    connect(m_field, &QTextDocument::blockCountChanged, this, &ScriptPage::textChanged);
    connect(m_field, &QTextDocument::contentsChanged, this, [this] {
        if (shownText() != m_known)
            m_pause.start();
    });
    emit textChanged();
    if (m_fault.isEmpty())
        check();
    const int position = positionOfLine(std::max(m_wantedLine, 1));
    emit selectionWanted(position, position);
}

void ScriptPage::setLight(bool light)
{
    if (m_highlighter)
        m_highlighter->setLight(light);
}

void ScriptPage::commit()
{
    m_pause.stop();
    const Shared<Script>* before = stored();
    QString text = shownText();
    if (!before || isReadOnly() || std::exchange(m_known, text) == text)
        return;
    if ((*before)->text.find("\r\n") != std::string::npos)
        text.replace('\n', "\r\n");
    apply(Tr::tr("Edit %1").with(folder().fileOf(m_name)),
          withScript(m_editor.document.committed(), m_name, text.toStdString(), folder()));
    check();
}

/// After an undo, or a change by another program. Only what differs is replaced, so that the cursor stays, and the
/// field's own undo brings back what was being typed.
void ScriptPage::follow()
{
    const QString text = storedText();
    if (!m_field || std::exchange(m_known, text) == text)
        return;
    const QString shown = shownText();
    const qsizetype same = std::ranges::mismatch(shown, text).in1 - shown.begin();
    qsizetype sameEnd = 0;
    while (same + sameEnd < std::min(shown.size(), text.size())
           && shown[shown.size() - 1 - sameEnd] == text[text.size() - 1 - sameEnd])
        ++sameEnd;
    selecting(m_field, static_cast<int>(same), static_cast<int>(shown.size() - sameEnd))
        .insertText(text.mid(same, text.size() - same - sameEnd));
    check();
}

void ScriptPage::check()
{
    if (isReadOnly())
        return setFault(
            0, Tr::tr("This file is not UTF-8, and so is read only here. Save it as UTF-8 in another editor."));
    const Project& now = m_editor.document.committed();
    const std::optional<Error> error = m_api == ScriptApi::Game ? runtime::Machine(now.scripts).module(m_name).error
                                                                : tools::describeTool(now, m_name).error;
    const bool isOwn = error && error->file == folder().fileOf(m_name);
    setFault(isOwn ? error->line : 0, !error ? QString() : toQt(isOwn ? error->cause : error->text()));
}

void ScriptPage::setFault(int line, const QString& cause)
{
    m_faultLine = line;
    m_fault = line > 0 ? Tr::tr("Line %1: %2").with(line, cause) : cause;
    emit faultChanged();
}

void ScriptPage::reveal(const std::string& part)
{
    const QString place = toQt(part);
    m_wantedLine = place.section(':', 0, 0).toInt();
    if (place.contains(':'))
        setFault(m_wantedLine, place.section(':', 1).trimmed());
    if (m_wantedLine > 0)
        emit selectionWanted(positionOfLine(m_wantedLine), positionOfLine(m_wantedLine));
}

QString ScriptPage::lineNumbers() const
{
    QStringList numbers;
    for (int line = 1; m_field && line <= m_field->blockCount(); ++line)
        numbers.append(QString::number(line));
    return numbers.join('\n');
}

int ScriptPage::positionOfLine(int line) const
{
    return m_field ? m_field->findBlockByNumber(std::clamp(line, 1, m_field->blockCount()) - 1).position() : 0;
}

bool ScriptPage::find(const QString& words, int from, bool backwards)
{
    m_highlighter->setSearch(words);
    const QTextDocument::FindFlags way = backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor found = m_field->find(words, from, way);
    found = found.isNull() ? m_field->find(words, backwards ? m_field->characterCount() - 1 : 0, way) : found;
    if (!found.isNull())
        emit selectionWanted(found.selectionStart(), found.selectionEnd());
    return !found.isNull();
}

void ScriptPage::replaceAll(const QString& words, const QString& replacement)
{
    QTextCursor whole(m_field);
    whole.beginEditBlock();
    int count = 0;
    for (QTextCursor found = m_field->find(words); !found.isNull(); found = m_field->find(words, found), ++count)
        found.insertText(replacement);
    whole.endEditBlock();
    commit();
    m_editor.messages.inform(Tr::tr("Replaced %1").with(count));
}

void ScriptPage::newLine(int from, int to)
{
    static const QRegularExpression opening(R"((\b(then|do|else|repeat)|\bfunction\b[^(]*\([^)]*\)|[{(])\s*$)");
    static const QRegularExpression margin(R"(^\s*)");
    static const QRegularExpression closing(R"(^\s+(end\b|else\b|elseif\b|until\b|[})]))");
    QTextCursor cursor = selecting(m_field, from, to);
    cursor.beginEditBlock();
    // A line that closes a block goes back out, if it is still as far in as the block's own lines.
    const QString above = m_field->findBlock(from).previous().text();
    const qsizetype inside = margin.match(above).capturedLength() + (opening.match(above).hasMatch() ? indentWidth : 0);
    if (const QString own = lineBefore(*m_field, from);
        closing.match(own).hasMatch() && margin.match(own).capturedLength() == inside)
        indent(from, from, true);
    const QString line = lineBefore(*m_field, cursor.selectionStart());
    cursor.insertText('\n' + margin.match(line).captured()
                      + QString(opening.match(line).hasMatch() ? indentWidth : 0, ' '));
    cursor.endEditBlock();
}

void ScriptPage::indent(int from, int to, bool outwards)
{
    static const QRegularExpression oneLevel(R"(^(\t| {0,4}))");
    if (from == to && !outwards)
        return selecting(m_field, from, to)
            .insertText(QString(indentWidth - lineBefore(*m_field, from).size() % indentWidth, ' '));
    QTextCursor whole(m_field);
    whole.beginEditBlock();
    const int first = m_field->findBlock(from).blockNumber();
    for (int line = m_field->findBlock(std::max(to - 1, from)).blockNumber(); line >= first; --line) {
        const QTextBlock block = m_field->findBlockByNumber(line);
        const int removed = outwards ? static_cast<int>(oneLevel.match(block.text()).capturedLength()) : 0;
        selecting(m_field, block.position(), block.position() + removed)
            .insertText(QString(outwards ? 0 : indentWidth, ' '));
    }
    whole.endEditBlock();
}

void ScriptPage::complete(int position)
{
    m_offered =
        position < 0 ? std::vector<Completion>() : completionsAfter(lineBefore(*m_field, position), shownText(), m_api);
    std::vector<Row> rows;
    rows.reserve(m_offered.size());
    for (const Completion& each : m_offered)
        rows.push_back({.look = {.label = each.word}, .click = [this, position, rest = each.rest] {
                            selecting(m_field, position, position).insertText(rest);
                            complete(-1);
                        }});
    m_completions.setRows(std::move(rows));
}

QString ScriptPage::helpOf(int completion) const
{
    if (completion < 0 || completion >= std::ssize(m_offered) || m_offered[completion].help.isEmpty())
        return {};
    const Completion& own = m_offered[completion];
    return own.word + (own.type.startsWith('(') ? "" : ": ") + own.type + '\n' + own.help;
}

} // namespace rw::editor
