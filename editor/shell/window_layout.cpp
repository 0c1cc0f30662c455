#include "editor/shell/window_layout.h"

#include <QMetaProperty>

namespace rw::editor {
namespace {

constexpr int usualBottomHeight = 136;

template <class Use>
void forEachValue(Use use)
{
    const QMetaObject& type = WindowLayout::staticMetaObject;
    for (int index = type.propertyOffset(); index < type.propertyCount(); ++index)
        use(type.property(index), QString("layout/") + type.property(index).name());
}

} // namespace

WindowLayout::WindowLayout(QSettings& settings)
{
    resetPanels();
    forEachValue([&](const QMetaProperty& property, const QString& key) {
        if (QVariant stored = settings.value(key); stored.isValid() && stored.convert(property.metaType()))
            property.write(this, stored);
    });
    connect(this, &WindowLayout::changed, this, [this, &settings] {
        forEachValue(
            [&](const QMetaProperty& property, const QString& key) { settings.setValue(key, property.read(this)); });
    });
}

void WindowLayout::resetPanels()
{
    m_projectWidth = 220;
    m_sideWidth = 300;
    m_bottomHeight = usualBottomHeight;
    m_inspectorShare = 0.36;
    m_layersShare = 0.25;
    m_bottomTab = "problems";
    emit changed();
}

void WindowLayout::showTab(const QString& name)
{
    m_bottomTab = name;
    if (m_bottomHeight < usualBottomHeight / 2)
        m_bottomHeight = usualBottomHeight;
    emit changed();
}

} // namespace rw::editor
