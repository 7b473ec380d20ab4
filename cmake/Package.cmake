install(TARGETS deckle)
install(TARGETS deckle-qpdf deckle-rsvg deckle-http DESTINATION ${CMAKE_INSTALL_LIBDIR}/deckle)
install(DIRECTORY art decks templates DESTINATION ${CMAKE_INSTALL_DATADIR}/deckle PATTERN *.lock EXCLUDE)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(WIN32)
  return()
endif()

set(manual ${PROJECT_BINARY_DIR}/manual)
add_custom_command(OUTPUT ${manual}/deckle.1.gz ${manual}/deckle.bash ${manual}/deckle.fish
  COMMAND deckle_manual ${manual}
  COMMAND gzip -9nf ${manual}/deckle.1
  DEPENDS deckle_manual)
add_custom_target(manual DEPENDS ${manual}/deckle.1.gz)
add_dependencies(deckle manual)
install(FILES ${manual}/deckle.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/deckle.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME deckle)
install(FILES ${manual}/deckle.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Deckle maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Deckle turns a deck described in YAML into balanced card data, and lays it out as
PDF sheets that print, cut and line up. It comes with four games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
# dpkg-shlibdeps finds the libraries. The fonts are the default one and those of the bundled games.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fontconfig, fonts-lato, fonts-averia-serif-gwf, hyphen-en-us")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS curl)
include(CPack)
