#include <httplib.h>

#include "app/server/http.hpp"
#include "core/limits.hpp"
#include "platform/socket.hpp"

namespace deckle {
namespace {

constexpr const char* loopback = "127.0.0.1";
/// A tab that waits for a change holds a thread, and a browser opens six connections.
constexpr std::size_t threads = 24;

httplib::Headers safety_headers() {
  return {{"Content-Security-Policy",
           "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
           "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
          {"Cross-Origin-Resource-Policy", "same-origin"},
          {"Referrer-Policy", "same-origin"},
          {"X-Content-Type-Options", "nosniff"}};
}

HttpRequest translate(const httplib::Request& request) {
  httplib::Params form = request.params;
  // The library takes only 8 KB as a form, so the page sends its forms as text.
  if (request.get_header_value("Content-Type").starts_with("text/plain"))
    httplib::detail::parse_query_text(request.body, form);
  return {request.method == "POST",
          request.path,
          Arguments({form.begin(), form.end()}),
          request.get_header_value("Host"),
          request.get_header_value("Origin"),
          request.get_header_value("Sec-Fetch-Site"),
          request.get_header_value("Cookie"),
          request.get_header_value("Content-Type") == "application/octet-stream" ? std::string_view(request.body) : ""};
}

void send(HttpResponse answer, httplib::Response& response) {
  response.status = answer.status;
  response.set_header("Cache-Control", answer.immutable ? "private, max-age=86400, immutable" : "no-store");
  if (!answer.cookie.empty()) response.set_header("Set-Cookie", answer.cookie);
  if (answer.stream) {
    response.set_chunked_content_provider(
        answer.type, [stream = std::move(answer.stream)](std::size_t /*offset*/, httplib::DataSink& sink) {
          stream([&](std::string_view piece) { return sink.is_writable() && sink.write(piece.data(), piece.size()); });
          sink.done();
          return true;
        });
  }
  if (answer.body.empty()) return;
  // Text given to set_content() is compressed with brotli's slowest setting, which only costs time on one machine.
  const std::size_t size = answer.body.size();
  response.set_content_provider(
      size, answer.type,
      [body = std::move(answer.body)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return offset <= body.size() && length <= body.size() - offset && sink.write(body.data() + offset, length);
      });
}

int serve_http(int port, const std::function<void(int)>& announce,
               const std::function<HttpResponse(const HttpRequest&)>& handler) {
  std::uintptr_t listener = 0;
  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool(threads); };
  server.set_default_headers(safety_headers());
  server.set_payload_max_length(limits::upload_bytes);
  server.set_tcp_nodelay(true);
  // An idle connection would hold a thread, and the unread body of one request could pass for the next.
  server.set_keep_alive_max_count(1);
  // The library's own choice, SO_REUSEPORT, lets two servers share a port without a word.
  server.set_socket_options([&](auto socket) { keep_port_private(listener = static_cast<std::uintptr_t>(socket)); });
  const httplib::Server::Handler answer = [&](const httplib::Request& request, httplib::Response& response) {
    try {
      send(handler(translate(request)), response);
    } catch (const std::exception& error) {
      send({HttpResponse::failed, error.what()}, response);
    }
  };
  server.Get(".*", answer).Post(".*", answer);

  const int taken = port == 0 ? server.bind_to_any_port(loopback) : server.bind_to_port(loopback, port) ? port : -1;
  if (taken < 0) return socket_failure();
  // The library queues five connections, and one that does not fit is tried again only after a second.
  lengthen_queue(listener);
  announce(taken);
  server.listen_after_bind();
  return 0;
}

}  // namespace

extern "C" const ServeHttp deckle_http = serve_http;

}  // namespace deckle
