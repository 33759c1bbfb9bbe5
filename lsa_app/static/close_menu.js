// In a narrow window the page links are in the sidebar, which covers the page that they open.
// Streamlit closes it only on devices that it takes for phones.

if (!window.lsaClosesMenu) {
  window.lsaClosesMenu = true;
  document.addEventListener("click", ({ target }) => {
    if (!target.closest('[data-testid="stSidebarNavLink"]')) return;
    // By the next frame, Streamlit has closed it if it is going to.
    requestAnimationFrame(() => {
      const open = document.querySelector('[data-testid="stSidebar"][data-collapsed="false"]');
      open?.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click();
    });
  });
}
