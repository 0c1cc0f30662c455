#include "core/render/embedded_images.h"

#include "core/base/limits.h"
#include "core/render/images.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

#include <pugixml.hpp>

#include <sstream>

namespace rw {
namespace {

/// The SVG specification's hueRotate, which works on linear colours.
void rotateHue(QImage& image, double degrees)
{
    const double cosine = std::cos(qDegreesToRadians(degrees));
    const double sine = std::sin(qDegreesToRadians(degrees));
    const double grey[] = {0.213, 0.715, 0.072};
    const double turn[3][3] = {{-0.213, -0.715, 0.928}, {0.143, 0.140, -0.283}, {-0.787, 0.715, 0.072}};
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto shown = [](double value) {
        return value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    };
    image.convertTo(QImage::Format_RGBA8888);
    for (int y = 0; y < image.height(); ++y) {
        for (uchar *pixel = image.scanLine(y), *end = pixel + std::ptrdiff_t{4} * image.width(); pixel != end;
             pixel += 4) {
            const double old[] = {linear(pixel[0] / 255.0), linear(pixel[1] / 255.0), linear(pixel[2] / 255.0)};
            for (int to = 0; to < 3; ++to) {
                double sum = 0;
                for (int from = 0; from < 3; ++from)
                    sum +=
                        old[from] * (grey[from] + cosine * ((from == to ? 1 : 0) - grey[from]) + sine * turn[to][from]);
                pixel[to] = static_cast<uchar>(std::lround(255 * shown(std::clamp(sum, 0.0, 1.0))));
            }
        }
    }
}

/// Qt draws no filters, and wants a link in an older spelling. Only what is inside the text is drawn.
Result<QImage> drawSvg(const std::string& text, const std::optional<Size>& size, const LeftOut& leftOut)
{
    pugi::xml_document document;
    if (!document.load_buffer(text.data(), text.size()))
        return fail("its SVG is not valid XML");
    pugi::xml_node root = document.document_element();
    if (!root.attribute("xmlns:xlink"))
        root.append_attribute("xmlns:xlink") = "http://www.w3.org/1999/xlink";
    for (const pugi::xpath_node& each : root.select_nodes("//*[local-name()='image' or local-name()='text']")) {
        pugi::xml_node node = each.node();
        node.attribute("href").set_name("xlink:href");
        if (!std::string_view(node.attribute("xlink:href").value()).starts_with("data:")) {
            leftOut("its text and linked files");
            node.set_name("desc");
        }
    }
    // Qt 6.4 does not know the specification's defaults for a radial gradient.
    for (const pugi::xpath_node& each : root.select_nodes("//radialGradient")) {
        for (const char* key : {"cx", "cy", "r"}) {
            if (!each.node().attribute(key))
                each.node().append_attribute(key) = "0.5";
        }
    }
    const pugi::xml_node hue = root.select_node("//feColorMatrix[@type='hueRotate']").node();
    const double degrees = hue.attribute("values").as_double();
    for (const pugi::xpath_node& filter : root.select_nodes("//filter")) {
        if (filter.node().first_child() != hue || hue.next_sibling())
            leftOut("its SVG filter");
    }
    for (const pugi::xpath_node& each : root.select_nodes("//*[@filter]"))
        each.node().remove_attribute("filter");
    std::ostringstream plain;
    document.save(plain);
    QSvgRenderer renderer(QByteArray::fromStdString(plain.str()));
    const QSize wanted = size ? QSize(size->x, size->y) : renderer.defaultSize();
    if (!renderer.isValid() || wanted.isEmpty() || std::max(wanted.width(), wanted.height()) > limits::imageSide)
        return fail("its SVG cannot be drawn");
    QImage image(wanted, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        renderer.render(&painter);
    }
    if (degrees != 0)
        rotateHue(image, degrees);
    return image;
}

} // namespace

Result<QImage> drawEmbedded(const std::string& type, const std::string& bytes, const std::optional<Size>& size,
                            const LeftOut& leftOut)
{
    RW_TRY(const QImage image,
           type.find("svg") != std::string::npos ? drawSvg(bytes, size, leftOut) : decodeImage(bytes));
    return !size ? image
                 : image.scaled(size->x, size->y, Qt::IgnoreAspectRatio,
                                size->x < image.width() ? Qt::SmoothTransformation : Qt::FastTransformation);
}

} // namespace rw
