from django.urls import include, path

urlpatterns = [
    path("", include("training.lessons.urls")),
    path("", include("training.retries.urls")),
    path("", include("training.drills.urls")),
    path("", include("training.insights.urls")),
]
