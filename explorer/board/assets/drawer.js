// On a phone the sidebar lies over the page, and Streamlit leaves it there once a page has been chosen.

addEventListener("click", ({ target }) => {
  if (target.closest?.('[data-testid="stSidebarNavLink"]'))
    document.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click();
});
